"""The scikit-learn estimator. It alone in the core needs numpy and pandas, and the browser never gets it."""
