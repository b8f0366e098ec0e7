"""Runs the game on a private desktop, for tests in other languages: host.py WIDTH HEIGHT OPTION...

It prints the game's process id and first line of output. Then each line of input names a method of Desktop and its
arguments, and each line of output is the result, all as JSON.
"""
import json
import subprocess
import sys

from desktop import Desktop
from game import GAME

with Desktop(size=(int(sys.argv[1]), int(sys.argv[2]))) as desktop:
    game = desktop.launch([GAME, *sys.argv[3:]], stdout=subprocess.PIPE, text=True)
    print(json.dumps([game.pid, game.stdout.readline().strip() if "--room" in sys.argv else ""]), flush=True)
    for line in sys.stdin:
        method, *arguments = json.loads(line)
        print(json.dumps(getattr(desktop, method)(*arguments), default=list), flush=True)
