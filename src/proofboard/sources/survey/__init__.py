"""Work out a recipe from a table that has none. In the order of the work:

origin   where the files are, and whose they are
choices  what the user has said
grids    the tables that the files hold
layout   which column names the model, the setting and the test
columns  which columns are no test
models   the models that the labels name
sheet    all of it together, or every question that is left
"""
