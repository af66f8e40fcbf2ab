channels:
  - conda-forge
dependencies:
  - python=3.11
  - pytorch-cpu=2.13.0
  - tokenizers=0.22.2
  - safetensors=0.8.0
  - numpy=2.4.6
  - huggingface_hub=1.32.0
  - pip
  - pip:
      - wordfreq==3.1.1
