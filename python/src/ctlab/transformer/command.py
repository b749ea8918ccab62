"""ctlab-transformer. Torch loads late, so that help and mistakes are answered at once."""

import argparse
import os
import sys
from importlib.util import find_spec
from pathlib import Path

from . import TransformerError, folder
from .dialogues import read_dialogues
from .serving import serve


def _require_extra() -> None:
    for library in ("torch", "transformers"):
        if find_spec(library) is None:
            raise TransformerError(
                f"{library} is not installed; "
                "run pip install './python[transformer]' in ctlab's source folder"
            )


def _train(arguments: argparse.Namespace) -> None:
    if arguments.epochs < 1 or not 0 < arguments.rate < 1:
        raise TransformerError("--epochs should be at least 1, and --rate between 0 and 1")
    dialogues = [each for file in arguments.files for each in read_dialogues(file)]
    if len(dialogues) < 2:
        raise TransformerError(
            f"training needs 2 dialogues, and found {len(dialogues)}; a row <end> closes each"
        )
    folder.prepare(arguments.out)
    _require_extra()
    from .training import fine_tune

    settings = {name: getattr(arguments, name) for name in ("base", "epochs", "rate", "seed")}
    fine_tune(dialogues=dialogues, **settings).save(arguments.out)
    folder.mark(arguments.out, settings)
    utterances = sum(len(each.texts) for each in dialogues)
    print(f"Trained on {utterances} utterances in {len(dialogues)} dialogues, and wrote {arguments.out}")


def _serve(arguments: argparse.Namespace) -> None:
    folder.check(arguments.folder)
    _require_extra()
    from .network import Network

    serve(Network(arguments.folder).intents, sys.stdin.buffer, sys.stdout)


def _command_line() -> argparse.ArgumentParser:
    example = "Example: ctlab-transformer train labelled.csv --base FacebookAI/roberta-base --out roberta"
    top = argparse.ArgumentParser(
        "ctlab-transformer",
        description="Find intents in bargaining talk with a fine-tuned transformer",
        epilog=example,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    commands = top.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, summary: str, epilog: str) -> argparse.ArgumentParser:
        return commands.add_parser(
            name, help=summary, description=summary, epilog=epilog, formatter_class=top.formatter_class
        )

    train = command("train", "Fine-tune a BERT-family model on labelled dialogues", example)
    train.add_argument(
        "files",
        nargs="+",
        type=Path,
        metavar="FILE",
        help="CSV with columns text and meta_text; a row <end> closes each dialogue",
    )
    train.add_argument(
        "--base", required=True, metavar="NAME", help="The model's name on Hugging Face, or its folder"
    )
    train.add_argument("--out", required=True, type=Path, metavar="FOLDER", help="The new folder to write")
    train.add_argument("--epochs", type=int, default=2, metavar="N", help="Passes over the dialogues (2)")
    train.add_argument("--rate", type=float, default=6e-5, help="The highest learning rate (6e-5)")
    train.add_argument(
        "--seed", type=int, default=1, metavar="N", help="Draws the first weights and the order (1)"
    )
    train.set_defaults(run=_train)
    serving = command(
        "serve",
        "Answer JSON lines on standard input; ctlab runs this itself",
        "Example: ctlab-transformer serve roberta",
    )
    serving.add_argument("folder", type=Path, metavar="FOLDER", help="A folder that train wrote")
    serving.set_defaults(run=_serve)
    return top


def main() -> None:
    os.environ.setdefault("OMP_WAIT_POLICY", "passive")  # Spinning threads would take a server's cores.
    arguments = _command_line().parse_args()
    try:
        arguments.run(arguments)
    except TransformerError as error:
        sys.exit(f"ctlab-transformer: {error}")
    except OSError as error:
        sys.exit(f"ctlab-transformer: {error.filename or 'error'}: {error.strerror or error}")
    except KeyboardInterrupt:
        sys.exit(130)
