"""Train the models that the package ships."""
