"""Seeded vaults and edits for the property tests."""

from tests.support import write_files

WORDS = [
    "run",
    "running",
    "runs",
    "runner",
    "apple",
    "apples",
    "red",
    "the",
    "R",
    "z",
    "score",
    "café",
    "Cafe",
    "7",
    "x1",
]
CHARACTERS = "上海样本均值机機"
NAMES = ["Alpha", "Beta", "Gamma", "Delta rule", "Lecture 1", "Lecture 2", "Lecture 3", "Index", "均值"]
FOLDERS = ["", "", "stats/", "stats/deep/", "concepts/", "places/", "lectures/"]
TAGS = ["Courses/A", "courses/a", "Courses/B", "fruit", "fruit/pome", "fruitcake", "Trips/2019"]
_PIECES = [
    "## Sample mean 样本均值\n\n",
    "样本均值（sample mean, SM）",
    "the sample mean",
    "均方误差（mean squared error, MSE）",
    "MSE",
    "## Natural selection\n\n",
    "drift and natural selection",
    "We flew from Tokyo to Lisbon.",
    "去了成都。",
    "$\\hat\\theta$",
    "%% aside %%",
]


def sentence(random, length=8):
    pieces = []
    for _ in range(random.randint(1, length)):
        run = "".join(random.choices(CHARACTERS, k=random.randint(1, 3)))
        pieces += [random.choice([random.choice(WORDS), run]), random.choice([" ", " ", " ", ", ", "-", "。"])]
    return "".join(pieces).strip(" -")


def note_text(random):
    lines = [sentence(random) for _ in range(random.randint(0, 3))]
    lines += random.sample(_PIECES, random.randint(0, 4))
    lines += [f"[[{name}]]" for name in random.sample([*NAMES, "Unwritten"], random.randint(0, 4))]
    lines += [f"#{tag}" for tag in random.sample(TAGS, random.randint(0, 2))]
    random.shuffle(lines)
    return "\n\n".join(lines) + "\n"


def note_path(random):
    return f"{random.choice(FOLDERS)}{random.choice(NAMES)}.md"


def random_vault(random, size, text=note_text):
    return {note_path(random): text(random) for _ in range(size)}


def edit(random, root, text=note_text):
    """Add, rewrite, rename or delete one note."""
    notes = sorted(root.rglob("*.md"))
    action = random.choice(["add", "rewrite", "rename", "delete"]) if len(notes) > 1 else "add"
    if action == "add":
        write_files(root, {note_path(random): text(random)})
    elif action == "rewrite":
        random.choice(notes).write_text(text(random), encoding="utf-8")
    elif action == "rename":
        target = root / note_path(random)
        target.parent.mkdir(parents=True, exist_ok=True)
        random.choice(notes).replace(target)
    else:
        random.choice(notes).unlink()
