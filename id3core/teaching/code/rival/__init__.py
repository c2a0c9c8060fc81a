"""The learner's tree, the lab's and scikit-learn's, fitted and scored on the same rows."""
