"""What every calculator is built from: fields, answers, and their renderers."""
