name: Install Proofboard
description: Installs what .github/requirements.txt names or, if it names nothing, the source given here.
inputs:
  source:
    description: An address for pip, such as git+https://HOST/PATH@COMMIT.
    required: false
runs:
  using: composite
  steps:
    - uses: actions/setup-python@v6
      with:
        python-version: "3.14"
    - shell: bash
      env:
        SOURCE: ${{ inputs.source }}
      run: |
        if grep --quiet '^[[:space:]]*[^#[:space:]]' .github/requirements.txt; then
          python -m pip install --requirement .github/requirements.txt
        elif [[ "$SOURCE" == git+https://* || "$SOURCE" == https://* ]]; then
          python -m pip install "proofboard @ $SOURCE"
        else
          echo "::error::Nothing says where to get Proofboard. Name it in .github/requirements.txt, or set" \
            "the repository variable PROOFBOARD_SOURCE to an address such as git+https://HOST/PATH@COMMIT."
          exit 1
        fi
