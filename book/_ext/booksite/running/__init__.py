"""Run the pages: kernels, values in sentences, and the files of figures and tables."""
