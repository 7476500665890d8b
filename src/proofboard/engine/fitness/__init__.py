"""The rules of the fitness board: does an agent do a job, do it again, and at what cost?

suite           what was asked, and what happened
scoring         components, composite and status
comparison      whether one run is worse than another
certificate     what a live run's signer vouches for
secret          whether a reveal is of the tasks that were committed
sshsig          whether a signature is good, with no program to call
board           the live runs, checked against their digests, in order
report          the findings as JSON
"""
