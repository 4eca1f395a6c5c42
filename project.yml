title: Analyse books with spacy_litkit
description: >-
  Analyse a book or a folder of books, train a classifier, package the pipeline, retrain the
  bundled models and check the manual's figures. Start with `spacy project run all`, and override
  a variable like this: `spacy project run corpus . --vars.books my_books`. See docs/projects.md.

vars:
  config: configs/default.cfg
  sample: spacy_litkit/sample/the-keeper-of-harrow-light.txt
  books: assets/books
  corpus: results/corpus

  examples: results/examples.csv
  text_column: text
  label_column: label
  model: nb-logistic

  name: litkit
  version: 0.1.0
  build: wheel

  pdnc: assets/pdnc.zip
  litbank: assets/litbank.zip
  ud: assets/ud
  selection: scripts/datasets/selection.toml
  teacher: en_core_web_lg

  gum: https://raw.githubusercontent.com/UniversalDependencies/UD_English-GUM/7dcb86a6e8bc8be473a5020a6a875d335e580203/not-to-release/sources

directories: [results]

# These are URLs because a git asset can be pinned only to a branch or a tag, not to a commit.
assets:
  - dest: assets/pdnc.zip
    url: https://codeload.github.com/Priya22/project-dialogism-novel-corpus/zip/6fda0a78bda5e9da0854f7befb5dab268abefb7e
    description: The Project Dialogism Novel Corpus, by Vishnubhotla, Hammond and Hirst
  - dest: assets/litbank.zip
    url: https://codeload.github.com/dbamman/litbank/zip/3e50db0ffc033d7ccbb94f4d88f6b99210328ed8
    description: LitBank, by Bamman and colleagues (CC BY 4.0)
  - dest: assets/ud/en_lines-ud-dev.conllu
    url: https://raw.githubusercontent.com/UniversalDependencies/UD_English-LinES/5d496515cf354820c1676303f3a54247c5b7e7ea/en_lines-ud-dev.conllu
    description: The LinES treebank, by Ahrenberg (CC BY-NC-SA 4.0)
  # The GUM treebank, by Zeldes and the GUM annotators (CC BY-NC-SA 4.0)
  - {dest: assets/ud/beast.conllu, url: "${vars.gum}/GUM_fiction_beast.conllu"}
  - {dest: assets/ud/error.conllu, url: "${vars.gum}/GUM_fiction_error.conllu"}
  - {dest: assets/ud/frankenstein.conllu, url: "${vars.gum}/GUM_fiction_frankenstein.conllu"}
  - {dest: assets/ud/giants.conllu, url: "${vars.gum}/GUM_fiction_giants.conllu"}
  - {dest: assets/ud/lunre.conllu, url: "${vars.gum}/GUM_fiction_lunre.conllu"}
  - {dest: assets/ud/oversite.conllu, url: "${vars.gum}/GUM_fiction_oversite.conllu"}
  - {dest: assets/ud/pixies.conllu, url: "${vars.gum}/GUM_fiction_pixies.conllu"}
  - {dest: assets/ud/sneeze.conllu, url: "${vars.gum}/GUM_fiction_sneeze.conllu"}
  - {dest: assets/ud/time.conllu, url: "${vars.gum}/GUM_fiction_time.conllu"}
  - {dest: assets/ud/wedding.conllu, url: "${vars.gum}/GUM_fiction_wedding.conllu"}

workflows:
  all: [analyze]
  classifier: [label-speech, evaluate-classifier, train-classifier]
  package: [assemble, apply, build-package]
  evaluate: [select-data, score, cross-validate]
  retrain: [select-data, train-tagger, train-persons, train-speakers]

# Where spacy_litkit is among the deps, a change to its code or its weights runs the step again.
# Keep some text between two variables in a list: spaCy joins bare neighbours into one item.
commands:
  - name: analyze
    help: Analyse the sample story into tables and a report
    script:
      - python -m spacy_litkit analyze ${vars.sample} --config ${vars.config} --out results/sample
    deps: ["${vars.sample}", spacy_litkit, "${vars.config}"]
    outputs: [results/sample]

  - name: corpus
    help: Analyse the folder vars.books into Parquet tables
    script:
      - python -m spacy_litkit corpus "${vars.books}" --config ${vars.config} --out ${vars.corpus}
    deps: ["${vars.books}/", "${vars.config}"]
    outputs: ["${vars.corpus}"]
    no_skip: true  # it skips the unchanged books itself

  - name: label-speech
    help: Make examples from the sample story, labelled speech or narration
    script:
      - python -m scripts.label_speech ${vars.sample} --out results/examples.csv
    deps: ["${vars.sample}", scripts/label_speech.py, spacy_litkit]
    outputs: [results/examples.csv]

  - name: evaluate-classifier
    help: Print a classifier's cross-validated scores on the examples
    script:
      - >-
        python -m spacy_litkit classify evaluate "${vars.examples}" --model ${vars.model}
        --text-column "${vars.text_column}" --label-column "${vars.label_column}"
    deps: ["${vars.examples}"]

  - name: train-classifier
    help: Train a classifier on all the examples
    script:
      - >-
        python -m spacy_litkit classify train "${vars.examples}" --model ${vars.model}
        --text-column "${vars.text_column}" --label-column "${vars.label_column}"
        --out results/classifier.npz
    deps: ["${vars.examples}", spacy_litkit]
    outputs: [results/classifier.npz]

  - name: assemble
    help: Save the config's pipeline as a folder that spacy.load opens
    script:
      - python -m spacy assemble ${vars.config} results/pipeline
    deps: ["${vars.config}", spacy_litkit]
    outputs: [results/pipeline]

  - name: apply
    help: Run the saved pipeline on the sample story
    script:
      - python -m spacy apply results/pipeline ${vars.sample} results/sample.spacy --force
    deps: [results/pipeline, "${vars.sample}", spacy_litkit]
    outputs: [results/sample.spacy]

  - name: build-package
    help: Make the saved pipeline a package that pip installs
    script:
      - >-
        python -m spacy package results/pipeline results --force
        --name ${vars.name} --version ${vars.version} --build ${vars.build}
    deps: [results/pipeline]
    outputs: ["results/en_${vars.name}-${vars.version}"]

  - name: select-data
    help: Copy the books that we train and score on out of the assets
    script:
      - >-
        python -m scripts.select_data ${vars.pdnc} ${vars.litbank} ${vars.ud}
        --selection ${vars.selection} --out assets/selected
    deps:
      - ${vars.pdnc}
      - scripts/select_data.py
      - ${vars.litbank}
      - scripts/datasets/ud.py
      - ${vars.ud}/
      - ${vars.selection}
    outputs: [assets/selected]

  - name: score
    help: Score the config's pipeline, with the shipped weights
    script:
      - python -m scripts.evaluate assets/selected --config ${vars.config} --out results/scores
    deps: [assets/selected, "${vars.config}", scripts, spacy_litkit]
    outputs: [results/scores]

  - name: cross-validate
    help: Print the figures for names and speakers, each book scored by weights that never saw it
    script:
      - &train-persons >-
        python -m scripts.train_persons assets/selected/litbank --out results/persons.npy
      - &train-speakers >-
        python -m scripts.train_speakers assets/selected/pdnc assets/selected/litbank
        --out results/speakers.npz
    deps: [assets/selected]
    outputs: [results/persons.npy, results/speakers.npz]
    no_skip: true  # its figures are only printed

  - name: train-tagger
    help: Train the tagger on a spaCy model's tags
    script:
      - >-
        python -m scripts.train_tagger assets/selected/litbank/original --teacher ${vars.teacher}
        --cache results/tagged/${vars.teacher} --out results/tagger.npz
    deps: [assets/selected, scripts, spacy_litkit]
    outputs: [results/tagger.npz]

  - name: train-persons
    help: Train the model that tells people's names from other capitalised words
    script: [*train-persons]
    deps: [assets/selected, scripts, spacy_litkit]
    outputs: [results/persons.npy]

  - name: train-speakers
    help: Train the speaker model
    script: [*train-speakers]
    deps: [assets/selected, scripts, spacy_litkit]
    outputs: [results/speakers.npz]
