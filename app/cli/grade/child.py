"""The bot's own process. It reads lignes and writes guesses, a line of JSON each, and never holds a secret."""

import faulthandler
import json
import os
import sys
from pathlib import Path

from app.cli.programme import Programme, ProgrammeError
from app.jeux.mastermind.options import parse_options

ANSWER_MAX = 4096
_FAULT_MAX = 300


def main() -> None:
    # The pipes move out of the bot's way: what it prints is dropped, and `input` fails at once.
    questions, answers = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w", buffering=1)
    nothing = os.open(os.devnull, os.O_RDWR)
    for standard in 0, 1, 2:
        os.dup2(nothing, standard)
    path, regles, graine, seconds = json.loads(questions.readline())
    faulthandler.dump_traceback_later(seconds, exit=True)  # in case `tapis grade` itself is killed
    os.chdir((file := Path(path)).parent)
    sys.argv = [path]
    try:
        programme = Programme(file, parse_options(regles), graine)
        print(json.dumps({}), file=answers)
        for question in questions:
            lignes, graine = json.loads(question)
            code = programme.ask([(tuple(jetons), place, couleur) for jetons, place, couleur in lignes], graine)
            print(json.dumps({"code": code.digits}), file=answers)
    except ProgrammeError as error:
        print(json.dumps({"fault": error.what[:_FAULT_MAX]}), file=answers)
        questions.read()  # while it lives, the processes that it started can be found


if __name__ == "__main__":
    main()
