"""The division of two prizes."""

from cubecards.words import Words

say = Words(
    shares="You take {mine} and your opponent {theirs}.",
    why="Each has {certain} for certain. Of the other {shared}, you get {chance}%: your chance of winning the match.",
)
