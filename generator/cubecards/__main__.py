from cubecards.cli import main

main(prog_name="cubecards")
