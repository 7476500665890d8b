"""Work out a recipe from a table that has none. In the order of the work:

origin     where the files are, and whose they are
choices    what the user has said, and what is still to be asked
grids      the tables that the files hold
layout     which column names the model, the setting and the test
columns    what a column's name and numbers say of it
headline   what the table ranks by, and whether that is the mean of other columns
scales     which way is better, and between which ends
models     the models that the labels name
sheet      all of it together, or every question that is left
joining    what it needs to join a board that has other tests
agreement  the finished board, against the table's own order
"""
