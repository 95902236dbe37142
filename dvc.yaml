# A stage lists exactly the code that it imports, so editing a plot retrains nothing.
# tests/test_dependencies.py holds these lists to the imports.
stages:
  watch-data:
    foreach: ${own.datasets}
    do:
      desc: Notice when a team's own data changes.
      cmd: python -m stages.watch datasets ${key}
      outs:
        - data/watched/datasets-${key}.json
      deps: &watching
        - ${item.path}
        - stages/__init__.py
        - stages/watch.py
        - pcbcore/__init__.py
        - pcbcore/config.py
        - pcbcore/errors.py
        - pcbcore/files.py
        - pcbcore/folders.py
        - pcbcore/layout.py
        - pcbcore/watching.py
        - pcbcore/models/__init__.py
        - pcbcore/models/spec.py
        - pcbcore/settings

  watch-model:
    foreach: ${own.models}
    do:
      desc: Notice when a model to start from changes.
      cmd: python -m stages.watch models ${key}
      outs:
        - data/watched/models-${key}.json
      deps: *watching

  check:
    desc: Refuse a faulty params.yaml before any work, and write out each data set's settings.
    cmd: python -m stages.check
    outs:
      - data/settings
    deps:
      - params.yaml
      - data/watched
      - stages/__init__.py
      - stages/check.py
      - pcbcore/__init__.py
      - pcbcore/config.py
      - pcbcore/errors.py
      - pcbcore/files.py
      - pcbcore/folders.py
      - pcbcore/layout.py
      - pcbcore/watching.py
      - pcbcore/models/__init__.py
      - pcbcore/models/spec.py
      - pcbcore/settings

  fetch:
    foreach: ${study.datasets}
    do:
      desc: Download, generate or read a data set, check it, and pack it.
      cmd: python -m stages.fetch ${item}
      outs:
        - data/sets/${item}.zip
      deps:
        - data/settings/sources/${item}.json
        - stages/__init__.py
        - stages/fetch.py
        - pcbcore/__init__.py
        - pcbcore/boxes.py
        - pcbcore/config.py
        - pcbcore/copper.py
        - pcbcore/errors.py
        - pcbcore/files.py
        - pcbcore/folders.py
        - pcbcore/geometry.py
        - pcbcore/images.py
        - pcbcore/layout.py
        - pcbcore/spreadsheets.py
        - pcbcore/alignment
        - pcbcore/datasets/__init__.py
        - pcbcore/datasets/archives.py
        - pcbcore/datasets/deeppcb.py
        - pcbcore/datasets/fetch.py
        - pcbcore/datasets/formats
        - pcbcore/datasets/labels.py
        - pcbcore/datasets/mixing.py
        - pcbcore/datasets/own
        - pcbcore/datasets/pku-sample.txt
        - pcbcore/datasets/pku.py
        - pcbcore/datasets/store.py
        - pcbcore/datasets/synthetic
        - pcbcore/models/__init__.py
        - pcbcore/models/spec.py
        - pcbcore/painting
        - pcbcore/settings

  augment:
    foreach: ${study.datasets}
    do:
      desc: List each recipe's samples, and draw a contact sheet.
      cmd: python -m stages.augment ${item}
      params:
        - augment
      outs:
        - data/samples/${item}.csv
        - data/samples/${item}.jpg
      deps:
        - data/sets/${item}.zip
        - data/settings/datasets/${item}.json
        - stages/__init__.py
        - stages/augment.py
        - pcbcore/__init__.py
        - pcbcore/boxes.py
        - pcbcore/config.py
        - pcbcore/errors.py
        - pcbcore/files.py
        - pcbcore/geometry.py
        - pcbcore/images.py
        - pcbcore/layout.py
        - pcbcore/augment/__init__.py
        - pcbcore/augment/recipes.py
        - pcbcore/augment/render.py
        - pcbcore/augment/samples.py
        - pcbcore/datasets/__init__.py
        - pcbcore/datasets/store.py
        - pcbcore/models/__init__.py
        - pcbcore/models/spec.py
        - pcbcore/reporting/__init__.py
        - pcbcore/reporting/contact_sheet.py
        - pcbcore/reporting/drawing.py
        - pcbcore/settings

  split:
    foreach: ${study.datasets}
    do:
      desc: Assign images to training, validation and test, and fail on a leak.
      cmd: python -m stages.split ${item}
      params:
        - study.protocol
        - split
      outs:
        - data/splits/${item}.json
      deps:
        - data/sets/${item}.zip
        - data/samples/${item}.csv
        - data/settings/datasets/${item}.json
        - stages/__init__.py
        - stages/split.py
        - pcbcore/__init__.py
        - pcbcore/boxes.py
        - pcbcore/config.py
        - pcbcore/errors.py
        - pcbcore/files.py
        - pcbcore/images.py
        - pcbcore/layout.py
        - pcbcore/augment/__init__.py
        - pcbcore/augment/samples.py
        - pcbcore/datasets/__init__.py
        - pcbcore/datasets/splits.py
        - pcbcore/datasets/store.py
        - pcbcore/models/__init__.py
        - pcbcore/models/spec.py
        - pcbcore/settings

  train: &train
    desc: Train one variant with one seed.
    matrix: &runs
      dataset: ${study.datasets}
      variant: ${study.variants}
      seed: ${study.seeds}
    cmd: python -m stages.train ${item.dataset} ${item.variant} ${item.seed}
    params:
      - study.schedule
      - schedules.${study.schedule}
      - variants.${item.variant}
      - augment.recipes
      - train.device
      - train.precision
      - train.monitor
    outs:
      - runs/weights/${item.dataset}-${item.variant}-${item.seed}.safetensors
      - runs/folds/${item.dataset}-${item.variant}-${item.seed}
      - runs/histories/${item.dataset}-${item.variant}-${item.seed}.json
    deps:
      - data/sets/${item.dataset}.zip
      - data/samples/${item.dataset}.csv
      - data/splits/${item.dataset}.json
      - data/settings/datasets/${item.dataset}.json
      - data/settings/training/${item.variant}.json
      - stages/__init__.py
      - stages/train.py
      - pcbcore/__init__.py
      - pcbcore/boxes.py
      - pcbcore/config.py
      - pcbcore/copper.py
      - pcbcore/errors.py
      - pcbcore/files.py
      - pcbcore/geometry.py
      - pcbcore/hardware.py
      - pcbcore/images.py
      - pcbcore/layout.py
      - pcbcore/alignment
      - pcbcore/augment
      - pcbcore/bundled/__init__.py
      - pcbcore/bundled/loupe-ref.safetensors
      - pcbcore/datasets/__init__.py
      - pcbcore/datasets/prepared.py
      - pcbcore/datasets/splits.py
      - pcbcore/datasets/store.py
      - pcbcore/evaluation/__init__.py
      - pcbcore/evaluation/findings.py
      - pcbcore/evaluation/scores.py
      - pcbcore/inference
      - pcbcore/models
      - pcbcore/painting/__init__.py
      - pcbcore/painting/margins.py
      - pcbcore/painting/pads.py
      - pcbcore/painting/painter.py
      - pcbcore/painting/shapes.py
      - pcbcore/painting/surface.py
      - pcbcore/runtimes/__init__.py
      - pcbcore/runtimes/torch_runtime.py
      - pcbcore/settings
      - pcbcore/training

  train-repeat:
    <<: *train
    matrix: &repeats
      dataset: ${study.datasets}
      variant: ${study.repeated}
      seed: ${study.repeat_seeds}

  evaluate: &evaluate
    desc: Score a model on whole boards, and store it with thresholds chosen on validation.
    matrix: *runs
    cmd: python -m stages.evaluate ${item.dataset} ${item.variant} ${item.seed}
    params:
      - study.viewpoints
      - inference
      - evaluate
      - train.device
      - train.precision
    outs:
      - runs/evaluations/${item.dataset}-${item.variant}-${item.seed}
      - runs/models/${item.dataset}-${item.variant}-${item.seed}.safetensors
    deps:
      - runs/weights/${item.dataset}-${item.variant}-${item.seed}.safetensors
      - runs/folds/${item.dataset}-${item.variant}-${item.seed}
      - data/sets/${item.dataset}.zip
      - data/samples/${item.dataset}.csv
      - data/splits/${item.dataset}.json
      - data/settings/datasets/${item.dataset}.json
      - stages/__init__.py
      - stages/evaluate.py
      - pcbcore/__init__.py
      - pcbcore/boxes.py
      - pcbcore/config.py
      - pcbcore/errors.py
      - pcbcore/files.py
      - pcbcore/gauging.py
      - pcbcore/geometry.py
      - pcbcore/hardware.py
      - pcbcore/images.py
      - pcbcore/layout.py
      - pcbcore/spreadsheets.py
      - pcbcore/alignment
      - pcbcore/augment/__init__.py
      - pcbcore/augment/recapture.py
      - pcbcore/augment/recipes.py
      - pcbcore/augment/render.py
      - pcbcore/augment/samples.py
      - pcbcore/datasets/__init__.py
      - pcbcore/datasets/labels.py
      - pcbcore/datasets/prepared.py
      - pcbcore/datasets/splits.py
      - pcbcore/datasets/store.py
      - pcbcore/evaluation/__init__.py
      - pcbcore/evaluation/figures.py
      - pcbcore/evaluation/findings.py
      - pcbcore/evaluation/predictions.py
      - pcbcore/evaluation/rules.py
      - pcbcore/evaluation/run.py
      - pcbcore/evaluation/scores.py
      - pcbcore/evaluation/sets.py
      - pcbcore/evaluation/verdicts.py
      - pcbcore/inference
      - pcbcore/inspection/__init__.py
      - pcbcore/inspection/calls.py
      - pcbcore/models
      - pcbcore/runtimes
      - pcbcore/settings

  evaluate-repeat:
    <<: *evaluate
    matrix: *repeats

  benchmark:
    desc: Measure a variant's size and speed, and record the hardware.
    matrix:
      dataset: ${study.datasets}
      variant: ${study.variants}
    cmd: python -m stages.benchmark ${item.dataset} ${item.variant} ${study.seeds[0]}
    params:
      - inference
      - benchmark
      - train.device
      - train.precision
    outs:
      - runs/timings/${item.dataset}-${item.variant}.json
    deps:
      - runs/weights/${item.dataset}-${item.variant}-${study.seeds[0]}.safetensors
      - data/sets/${item.dataset}.zip
      - data/samples/${item.dataset}.csv
      - data/splits/${item.dataset}.json
      - data/settings/datasets/${item.dataset}.json
      - stages/__init__.py
      - stages/benchmark.py
      - pcbcore/__init__.py
      - pcbcore/boxes.py
      - pcbcore/config.py
      - pcbcore/errors.py
      - pcbcore/files.py
      - pcbcore/geometry.py
      - pcbcore/hardware.py
      - pcbcore/images.py
      - pcbcore/layout.py
      - pcbcore/alignment
      - pcbcore/augment/__init__.py
      - pcbcore/augment/recapture.py
      - pcbcore/augment/render.py
      - pcbcore/augment/samples.py
      - pcbcore/datasets/__init__.py
      - pcbcore/datasets/prepared.py
      - pcbcore/datasets/splits.py
      - pcbcore/datasets/store.py
      - pcbcore/evaluation/__init__.py
      - pcbcore/evaluation/timing.py
      - pcbcore/inference
      - pcbcore/models
      - pcbcore/runtimes
      - pcbcore/settings

  report:
    desc: Write the tables, plots and gallery.
    cmd: python -m stages.report
    params:
      - study
      - schedules.${study.schedule}
      - evaluate
      - report
    outs:
      - reports/latest
    metrics:
      - reports/metrics.json:
          cache: false
    deps:
      - data/sets
      - data/samples
      - data/splits
      - runs/histories
      - runs/evaluations
      - runs/timings
      - stages/__init__.py
      - stages/report.py
      - pcbcore/__init__.py
      - pcbcore/boxes.py
      - pcbcore/config.py
      - pcbcore/errors.py
      - pcbcore/files.py
      - pcbcore/geometry.py
      - pcbcore/images.py
      - pcbcore/layout.py
      - pcbcore/spreadsheets.py
      - pcbcore/alignment
      - pcbcore/augment/__init__.py
      - pcbcore/augment/recapture.py
      - pcbcore/augment/recipes.py
      - pcbcore/augment/render.py
      - pcbcore/augment/samples.py
      - pcbcore/datasets/__init__.py
      - pcbcore/datasets/labels.py
      - pcbcore/datasets/prepared.py
      - pcbcore/datasets/splits.py
      - pcbcore/datasets/store.py
      - pcbcore/datasets/summary.py
      - pcbcore/evaluation/__init__.py
      - pcbcore/evaluation/comparison.py
      - pcbcore/evaluation/confusion.py
      - pcbcore/evaluation/figures.py
      - pcbcore/evaluation/findings.py
      - pcbcore/evaluation/predictions.py
      - pcbcore/evaluation/scores.py
      - pcbcore/evaluation/sets.py
      - pcbcore/evaluation/verdicts.py
      - pcbcore/inference
      - pcbcore/inspection/__init__.py
      - pcbcore/inspection/calls.py
      - pcbcore/models/__init__.py
      - pcbcore/models/spec.py
      - pcbcore/reporting/__init__.py
      - pcbcore/reporting/curves.py
      - pcbcore/reporting/drawing.py
      - pcbcore/reporting/gallery.py
      - pcbcore/reporting/papers.py
      - pcbcore/reporting/plots.py
      - pcbcore/reporting/report.md.j2
      - pcbcore/reporting/report.py
      - pcbcore/reporting/results.py
      - pcbcore/reporting/tables.py
      - pcbcore/settings

plots:
  - precision-recall:
      template: reports/by-run.json
      title: Precision against recall at IoU 0.5
      x: recall
      y: {reports/latest/curves/precision-recall.csv: precision}
  - validation:
      template: reports/by-run.json
      title: Validation mAP50 during training
      x: step
      y: {reports/latest/curves/validation.csv: map50}
  - loss:
      template: reports/by-run.json
      title: Training loss (kinds of loss are not on one scale)
      x: step
      y: {reports/latest/curves/loss.csv: loss}
