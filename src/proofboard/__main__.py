from proofboard.cli import main

main(prog_name="proofboard")
