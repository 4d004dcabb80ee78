"""Predicted stars for an index, from any model of the table."""

import numpy as np
import pandas as pd

from recommender.category import Category
from recommender.comparison.corpus import Corpus
from recommender.comparison.evaluation import Trial, run
from recommender.comparison.examples import Examples
from recommender.comparison.models import MODELS, choose
from recommender.comparison.settings import Settings
from recommender.comparison.splits import make_splits
from recommender.encoder import Encoder


def out_of_fold_stars(name: str, reviews: pd.DataFrame, encoder: Encoder, category: Category | None) -> np.ndarray:
    choose([name])
    examples, settings = Examples.from_frame(reviews), Settings()
    [task] = examples.tasks("stars")
    trial = Trial(MODELS[name], task, make_splits(examples, None, settings.seed))
    run([trial], Corpus(examples, settings), encoder, category, progress=True)
    stars = np.empty(len(examples))
    for fit in trial.fits:
        stars[fit.split.test] = fit.expected
    return stars.clip(1, 5)
