# Every setting of the pipeline; docs/pipeline.md explains each key.

# The study that `dvc repro` runs. `make repro STUDY=name` copies a preset over it.
study:
  name: reference-pku-sample
  datasets:
  - pku-sample
  variants:
  - loupe-ref-fine
  seeds:
  - 0
  schedule: loupe-fine
  protocol: folds
  viewpoints: true
  repeated: []
  repeat_seeds: []

# Presets spell out every key, because `dvc exp run -S` merges mappings.
studies:
  demo:
    name: demo
    datasets:
    - synthetic
    variants:
    - cgn
    - vr-yolo
    - loupe-ref
    seeds:
    - 0
    schedule: quick
    protocol: held-out
    viewpoints: false
    repeated: []
    repeat_seeds: []
  deeppcb:
    name: deeppcb
    datasets:
    - deeppcb
    variants:
    - yolov5s
    - cgn
    - yolov8n
    - vr-yolo
    - loupe
    - loupe-ref
    seeds:
    - 0
    schedule: cpu
    protocol: held-out
    viewpoints: false
    repeated: []
    repeat_seeds: []
  # The papers' experiments, sized for two cores.
  cgn-deeppcb:
    name: cgn-deeppcb
    datasets:
    - deeppcb
    variants:
    - yolov5s
    - yolov5s-ca
    - yolov5s-ca-gsconv
    - cgn
    seeds:
    - 0
    schedule: cpu
    protocol: cgn
    viewpoints: false
    repeated:
    - yolov5s
    repeat_seeds:
    - 1
    - 2
  cgn-deeppcb-long:
    name: cgn-deeppcb-long
    datasets:
    - deeppcb
    variants:
    - cgn
    seeds:
    - 0
    schedule: cpu-long
    protocol: cgn
    viewpoints: false
    repeated: []
    repeat_seeds: []
  cgn-deeppcb-mined:
    name: cgn-deeppcb-mined
    datasets:
    - deeppcb
    variants:
    - cgn-mined
    seeds:
    - 0
    schedule: cpu-longest
    protocol: cgn
    viewpoints: false
    repeated: []
    repeat_seeds: []
  cgn-pku-sample:
    name: cgn-pku-sample
    datasets:
    - pku-sample
    variants:
    - yolov5s
    - yolov5s-ca
    - yolov5s-ca-gsconv
    - cgn
    seeds:
    - 0
    schedule: cpu
    protocol: cgn
    viewpoints: false
    repeated: []
    repeat_seeds: []
  cgn-rivals:
    name: cgn-rivals
    datasets:
    - deeppcb
    variants:
    - cgn
    - yolov5m
    - faster-rcnn
    - ssd
    seeds:
    - 0
    schedule: cpu-short
    protocol: cgn
    viewpoints: false
    repeated: []
    repeat_seeds: []
  vr-pku-sample:
    name: vr-pku-sample
    datasets:
    - pku-sample
    variants:
    - yolov8n
    - yolov8n-scene
    - yolov8n-tiles
    - yolov8n-dse
    - yolov8n-dse-siou
    - vr-yolo
    seeds:
    - 0
    schedule: cpu
    protocol: vr
    viewpoints: true
    repeated: []
    repeat_seeds: []
  vr-pku-sample-painted:
    name: vr-pku-sample-painted
    datasets:
    - pku-sample
    variants:
    - vr-yolo-painted
    seeds:
    - 0
    schedule: cpu-long
    protocol: vr
    viewpoints: true
    repeated: []
    repeat_seeds: []
  viewpoints-deeppcb:
    name: viewpoints-deeppcb
    datasets:
    - deeppcb
    variants:
    - yolov8n
    - vr-yolo
    - loupe
    seeds:
    - 0
    schedule: cpu
    protocol: held-out
    viewpoints: true
    repeated: []
    repeat_seeds: []
  # Loupe at its best, with a reference that has to be aligned and without one.
  reference-deeppcb:
    name: reference-deeppcb
    datasets:
    - deeppcb
    variants:
    - loupe-ref
    seeds:
    - 0
    - 1
    - 2
    schedule: loupe
    protocol: held-out
    viewpoints: true
    repeated: []
    repeat_seeds: []
  reference-pku-sample:
    name: reference-pku-sample
    datasets:
    - pku-sample
    variants:
    - loupe-ref-fine
    seeds:
    - 0
    schedule: loupe-fine
    protocol: folds
    viewpoints: true
    repeated: []
    repeat_seeds: []
  loupe-deeppcb:
    name: loupe-deeppcb
    datasets:
    - deeppcb
    variants:
    - loupe
    seeds:
    - 0
    - 1
    - 2
    schedule: loupe-long
    protocol: held-out
    viewpoints: false
    repeated: []
    repeat_seeds: []
  loupe-deeppcb-long:
    name: loupe-deeppcb-long
    datasets:
    - deeppcb
    variants:
    - loupe-zoomed
    seeds:
    - 0
    schedule: loupe-longest
    protocol: held-out
    viewpoints: false
    repeated: []
    repeat_seeds: []
  loupe-minutes:
    name: loupe-minutes
    datasets:
    - deeppcb
    variants:
    - loupe-ref
    - loupe
    seeds:
    - 0
    schedule: cpu
    protocol: held-out
    viewpoints: false
    repeated: []
    repeat_seeds: []
  loupe-pku-sample:
    name: loupe-pku-sample
    datasets:
    - pku-sample
    variants:
    - loupe-stretched
    seeds:
    - 0
    schedule: loupe-unseen
    protocol: folds
    viewpoints: false
    repeated: []
    repeat_seeds: []
  loupe-cgn:
    name: loupe-cgn
    datasets:
    - deeppcb
    variants:
    - loupe
    - loupe-ref
    seeds:
    - 0
    schedule: loupe
    protocol: cgn
    viewpoints: false
    repeated: []
    repeat_seeds: []
  # What painted defects add, and what they achieve alone.
  painting:
    name: painting
    datasets:
    - deeppcb
    - pku-sample
    variants:
    - loupe-jittered
    - loupe-painted
    - loupe-unlabelled
    seeds:
    - 0
    schedule: cpu
    protocol: held-out
    viewpoints: false
    repeated: []
    repeat_seeds: []
  # The model that the package bundles.
  general:
    name: general
    datasets:
    - general
    variants:
    - loupe-ref-general
    seeds:
    - 0
    schedule: loupe-general
    protocol: held-out
    viewpoints: false
    repeated: []
    repeat_seeds: []
  # What it is worth to share boards, or defects, between training and test.
  sharing-held-out:
    name: sharing-held-out
    datasets:
    - pku-sample
    variants:
    - loupe-crops
    seeds:
    - 0
    schedule: cpu
    protocol: held-out
    viewpoints: false
    repeated: []
    repeat_seeds: []
  sharing-vr:
    name: sharing-vr
    datasets:
    - pku-sample
    variants:
    - loupe-crops
    seeds:
    - 0
    schedule: cpu
    protocol: vr
    viewpoints: false
    repeated: []
    repeat_seeds: []
  sharing-cgn:
    name: sharing-cgn
    datasets:
    - pku-sample
    variants:
    - loupe-crops
    seeds:
    - 0
    schedule: cpu
    protocol: cgn
    viewpoints: false
    repeated: []
    repeat_seeds: []
  # The papers' experiments as they ran them, for a GPU.
  cgn-deeppcb-paper:
    name: cgn-deeppcb-paper
    datasets:
    - deeppcb
    variants:
    - yolov5s
    - yolov5s-ca
    - yolov5s-ca-gsconv
    - cgn
    - yolov5m
    - faster-rcnn
    - ssd
    seeds:
    - 0
    schedule: paper
    protocol: cgn
    viewpoints: false
    repeated:
    - yolov5s
    repeat_seeds:
    - 1
    - 2
  cgn-pku-paper:
    name: cgn-pku-paper
    datasets:
    - pku
    variants:
    - yolov5s
    - yolov5s-ca
    - yolov5s-ca-gsconv
    - cgn
    seeds:
    - 0
    schedule: paper-cgn-pku
    protocol: cgn
    viewpoints: false
    repeated:
    - yolov5s
    repeat_seeds:
    - 1
    - 2
  vr-pku-paper:
    name: vr-pku-paper
    datasets:
    - pku
    variants:
    - yolov8n
    - yolov8n-scene
    - yolov8n-tiles
    - yolov8n-dse
    - yolov8n-dse-siou
    - vr-yolo
    seeds:
    - 0
    schedule: paper-vr
    protocol: vr
    viewpoints: true
    repeated:
    - yolov8n
    repeat_seeds:
    - 1
    - 2

datasets:
  synthetic:
    source:
      kind: generated
      seed: 0
      designs: 60
      images_per_design: 5
      size_px: 384
      defects_per_image: 7
      clean_share: 0.15
      colour_share: 0.5
    scale: 1.0
    cgn_samples: 0
  deeppcb:
    source:
      kind: deeppcb
      url: 
        https://github.com/tangsanli5201/DeepPCB/archive/08e98c4db5922613fb97176eb3d6497d48260cb1.tar.gz
      images_sha256: 
        1e7db230091da37ad221b67670951ed2dfdcbece1141be5f9c7d94a7cc9709a9
      labels_sha256: 
        a04fd774fff361c391db3f576615506e7d5c198a5e60ee735bf258b6a01be4bb
    scale: 1.0
    cgn_samples: 0
    pixels_per_mm:
    - 48
    - 48
  pku:
    source:
      kind: pku
      url: 
        https://github.com/Ironbrotherstyle/PCB-DATASET/archive/4405f18d70b62515e3d54d8d643d6282a683a04e.tar.gz
      images_sha256: 
        e4bb0aef55cdc7373fb315fec0259b17a83c936aa36e81e0c45ba48dbdff8158
      labels_sha256:
    scale: 0.5
    cgn_samples: 5000
    recapture: {seed: 0, rotation_deg: 3, zoom: 0.1, light: 0.25, blur_sigma_px: 
        2.0, noise: 6, jpeg_quality: 70}
  pku-sample:
    source:
      kind: pku-sample
      url: 
        https://github.com/Ironbrotherstyle/PCB-DATASET/archive/4405f18d70b62515e3d54d8d643d6282a683a04e.tar.gz
      images_sha256: 
        f07e8cb4c279050469de499ad6fef10f28faf5ee69c833cd5d78772455a43eb5
      labels_sha256: 
        13558b619d43233c7f3b974fdb16375eb5603f169c9acf252eb0a2ec91eecf30
    scale: 0.5
    cgn_samples: 974 # as many an image as the full set
    recapture: {seed: 0, rotation_deg: 3, zoom: 0.1, light: 0.25, blur_sigma_px: 
        2.0, noise: 6, jpeg_quality: 70}
  general:
    source:
      kind: mixed
      parts:
        generated:
          source:
            kind: generated
            seed: 1
            designs: 100
            images_per_design: 3
            size_px: 448
            defects_per_image: 7
            clean_share: 0.25
            colour_share: 0.85
          scale: 1.0
        deeppcb:
          source:
            kind: deeppcb
            url: 
              https://github.com/tangsanli5201/DeepPCB/archive/08e98c4db5922613fb97176eb3d6497d48260cb1.tar.gz
            images_sha256: 
              1e7db230091da37ad221b67670951ed2dfdcbece1141be5f9c7d94a7cc9709a9
            labels_sha256: 
              a04fd774fff361c391db3f576615506e7d5c198a5e60ee735bf258b6a01be4bb
          scale: 1.0
        pku-sample:
          source:
            kind: pku-sample
            url: 
              https://github.com/Ironbrotherstyle/PCB-DATASET/archive/4405f18d70b62515e3d54d8d643d6282a683a04e.tar.gz
            images_sha256: 
              f07e8cb4c279050469de499ad6fef10f28faf5ee69c833cd5d78772455a43eb5
            labels_sha256: 
              13558b619d43233c7f3b974fdb16375eb5603f169c9acf252eb0a2ec91eecf30
          scale: 0.6
    scale: 1.0
    cgn_samples: 0
    recapture: {seed: 0, rotation_deg: 3, zoom: 0.1, light: 0.25, blur_sigma_px: 
        1.2, noise: 6, jpeg_quality: 70}
    pixels_per_mm:          # from PKU, estimated by its pin headers, to DeepPCB
    - 12
    - 48
    trace_px:
    - 7.5
    - 10

# Your own data sets, and models to start from; docs/own-data.md has every key. For example:
#   datasets:
#     mine: {path: ../labelled-boards, scale: 0.5}
own:
  datasets: {}
  models: {}

augment:
  seed: 0
  recipes:
    cgn: {kind: crops, size_px: 640, rotation_deg: 10, gain: 0.25, bias: 20}
    scene: {kind: scene, shear: 0.06, rotation_deg: 10, grid: 1, 
        blur_probability: 0, blur_radius_px: [1, 5]}
    tiles: {kind: scene, shear: 0.06, rotation_deg: 10, grid: 2, 
        blur_probability: 0, blur_radius_px: [1, 5]}
    dse: {kind: scene, shear: 0.06, rotation_deg: 10, grid: 2, blur_probability: 
        0.5, blur_radius_px: [1, 5]}

split:
  seed: 0
  held_out: {val: 0.1, test: 0.2}
  cgn: {val: 0.1, test: 0.1}
  cgn_expanded: {val: 0.2, test: 0.1}
  vr: {val: 0.08, test: 0.2}
  folds: 4

# Each variant is spelt out, so that DVC re-runs exactly the one that you change.
variants:
  yolov5s:
    network:
      family: yolov5
      depth: 0.33
      width: 0.5
      attention: none
      neck_conv: plain
      anchors_px:
      - - - 10
          - 13
        - - 16
          - 30
        - - 33
          - 23
      - - - 30
          - 61
        - - 62
          - 45
        - - 59
          - 119
      - - - 116
          - 90
        - - 156
          - 198
        - - 373
          - 326
    loss: {overlap: ciou, nwd_share: 0.0, nwd_px: null, gains: {box: 0.05, label: 
          0.25, objectness: 1.0}}
    augment: cgn
    fit_px:
  yolov5s-ca:
    network:
      family: yolov5
      depth: 0.33
      width: 0.5
      attention: coordinate
      neck_conv: plain
      anchors_px:
      - - - 10
          - 13
        - - 16
          - 30
        - - 33
          - 23
      - - - 30
          - 61
        - - 62
          - 45
        - - 59
          - 119
      - - - 116
          - 90
        - - 156
          - 198
        - - 373
          - 326
    loss: {overlap: ciou, nwd_share: 0.0, nwd_px: null, gains: {box: 0.05, label: 
          0.25, objectness: 1.0}}
    augment: cgn
    fit_px:
  yolov5s-ca-gsconv:
    network:
      family: yolov5
      depth: 0.33
      width: 0.5
      attention: coordinate
      neck_conv: gsconv
      anchors_px:
      - - - 10
          - 13
        - - 16
          - 30
        - - 33
          - 23
      - - - 30
          - 61
        - - 62
          - 45
        - - 59
          - 119
      - - - 116
          - 90
        - - 156
          - 198
        - - 373
          - 326
    loss: {overlap: ciou, nwd_share: 0.0, nwd_px: null, gains: {box: 0.05, label: 
          0.25, objectness: 1.0}}
    augment: cgn
    fit_px:
  cgn:
    network:
      family: yolov5
      depth: 0.33
      width: 0.5
      attention: coordinate
      neck_conv: gsconv
      anchors_px:
      - - - 10
          - 13
        - - 16
          - 30
        - - 33
          - 23
      - - - 30
          - 61
        - - 62
          - 45
        - - 59
          - 119
      - - - 116
          - 90
        - - 156
          - 198
        - - 373
          - 326
    loss: {overlap: ciou, nwd_share: 1.0, nwd_px: null, gains: {box: 0.05, label: 
          0.25, objectness: 1.0}}
    augment: cgn
    fit_px:
  cgn-mined:
    network:
      family: yolov5
      depth: 0.33
      width: 0.5
      attention: coordinate
      neck_conv: gsconv
      anchors_px:
      - - - 10
          - 13
        - - 16
          - 30
        - - 33
          - 23
      - - - 30
          - 61
        - - 62
          - 45
        - - 59
          - 119
      - - - 116
          - 90
        - - 156
          - 198
        - - 373
          - 326
    loss: {overlap: ciou, nwd_share: 1.0, nwd_px: null, gains: {box: 0.05, label: 
          0.25, objectness: 1.0}}
    augment: cgn
    fit_px:
    mistakes: {share: 0.2, rounds: 4, images: 600, doubt: 0.15}
  yolov5m:
    network:
      family: yolov5
      depth: 0.67
      width: 0.75
      attention: none
      neck_conv: plain
      anchors_px:
      - - - 10
          - 13
        - - 16
          - 30
        - - 33
          - 23
      - - - 30
          - 61
        - - 62
          - 45
        - - 59
          - 119
      - - - 116
          - 90
        - - 156
          - 198
        - - 373
          - 326
    loss: {overlap: ciou, nwd_share: 0.0, nwd_px: null, gains: {box: 0.05, label: 
          0.25, objectness: 1.0}}
    augment: cgn
    fit_px:
  yolov8n:
    network: {family: yolov8, depth: 0.33, width: 0.25, attention: none}
    loss: {overlap: ciou, nwd_share: 0.0, nwd_px: null, gains: {box: 7.5, label: 
          0.5, sides: 1.5}}
    augment: none
    fit_px: 640
  yolov8n-scene:
    network: {family: yolov8, depth: 0.33, width: 0.25, attention: none}
    loss: {overlap: ciou, nwd_share: 0.0, nwd_px: null, gains: {box: 7.5, label: 
          0.5, sides: 1.5}}
    augment: scene
    fit_px: 640
  yolov8n-tiles:
    network: {family: yolov8, depth: 0.33, width: 0.25, attention: none}
    loss: {overlap: ciou, nwd_share: 0.0, nwd_px: null, gains: {box: 7.5, label: 
          0.5, sides: 1.5}}
    augment: tiles
    fit_px: 640
  yolov8n-dse:
    network: {family: yolov8, depth: 0.33, width: 0.25, attention: none}
    loss: {overlap: ciou, nwd_share: 0.0, nwd_px: null, gains: {box: 7.5, label: 
          0.5, sides: 1.5}}
    augment: dse
    fit_px: 640
  yolov8n-dse-siou:
    network: {family: yolov8, depth: 0.33, width: 0.25, attention: none}
    loss: {overlap: siou, nwd_share: 0.0, nwd_px: null, gains: {box: 7.5, label: 
          0.5, sides: 1.5}}
    augment: dse
    fit_px: 640
  vr-yolo:
    network: {family: yolov8, depth: 0.33, width: 0.25, attention: cbam}
    loss: {overlap: siou, nwd_share: 0.0, nwd_px: null, gains: {box: 7.5, label: 
          0.5, sides: 1.5}}
    augment: dse
    fit_px: 640
  vr-yolo-painted:
    network: {family: yolov8, depth: 0.33, width: 0.25, attention: cbam}
    loss: {overlap: siou, nwd_share: 0.0, nwd_px: null, gains: {box: 7.5, label: 
          0.5, sides: 1.5}}
    augment: dse
    fit_px: 640
    painted: {share: 0.6, count: 30000, margin_px: 4.5, margin_share: 0.3, alone: 
        false}
    mistakes: {share: 0.2, rounds: 6, images: 32, doubt: 0.15}
  faster-rcnn:
    network: {family: faster-rcnn}
    loss:
    augment: cgn
    fit_px:
    rate_share: 0.1
  ssd:
    network: {family: ssd}
    loss:
    augment: cgn
    fit_px: 288
    rate_share: 0.1
  loupe:
    network: {family: loupe, widths: [16, 32, 48, 80, 128], colour: false, 
        reference: false}
    loss: {overlap: diou, nwd_share: 0.0, nwd_px: null, gains: {box: 2.0, label: 
          1.0, background: 0.2}}
    augment: none
    fit_px:
    mistakes: {share: 0.25, rounds: 8, images: 450, doubt: 0.15}
  loupe-zoomed:
    network: {family: loupe, widths: [16, 32, 48, 80, 128], colour: false, 
        reference: false}
    loss: {overlap: diou, nwd_share: 0.0, nwd_px: null, gains: {box: 2.0, label: 
          1.0, background: 0.2}}
    augment: none
    fit_px:
    mistakes: {share: 0.25, rounds: 8, images: 450, doubt: 0.15}
    jitter: {share: 0.7, zoom: 0.25, rotation_deg: 4, least_contrast: 1.0, light: 
        0.0, blur_sigma_px: 0.0, noise: 0}
  loupe-ref:
    network: {family: loupe, widths: [16, 16, 32, 64, 96], colour: false, 
        reference: true}
    loss: {overlap: diou, nwd_share: 0.0, nwd_px: null, gains: {box: 2.0, label: 
          1.0, background: 0.2}}
    augment: none
    fit_px:
    mistakes: {share: 0.2, rounds: 6, images: 450, doubt: 0.15}
    jitter: {share: 0.3, zoom: 0.1, rotation_deg: 12, least_contrast: 1.0, light: 
        0.0, blur_sigma_px: 0.0, noise: 0}
  loupe-jittered:
    network: {family: loupe, widths: [16, 16, 48, 64, 96], colour: false, 
        reference: false}
    loss: {overlap: diou, nwd_share: 0.0, nwd_px: null, gains: {box: 2.0, label: 
          1.0, background: 0.2}}
    augment: none
    fit_px:
    mistakes: {share: 0.2, rounds: 3, images: 16, doubt: 0.15}
    jitter: {share: 0.8, zoom: 0.5, rotation_deg: 10, least_contrast: 0.3, light: 
        0.25, blur_sigma_px: 1.0, noise: 5}
  loupe-painted:
    network: {family: loupe, widths: [16, 16, 48, 64, 96], colour: false, 
        reference: false}
    loss: {overlap: diou, nwd_share: 0.0, nwd_px: null, gains: {box: 2.0, label: 
          1.0, background: 0.2}}
    augment: none
    fit_px:
    painted: {share: 0.6, count: 15000, margin_px: 4.5, margin_share: 0.3, alone: 
        false, fit_margins: true}
    mistakes: {share: 0.2, rounds: 3, images: 16, doubt: 0.15}
    jitter: {share: 0.8, zoom: 0.5, rotation_deg: 10, least_contrast: 0.3, light: 
        0.25, blur_sigma_px: 1.0, noise: 5}
  loupe-stretched:
    network: {family: loupe, widths: [16, 16, 48, 64, 96], colour: true, 
        reference: false}
    loss: {overlap: diou, nwd_share: 0.0, nwd_px: null, gains: {box: 2.0, label: 
          1.0, background: 0.2}}
    augment: none
    fit_px:
    scale_factor: 1.2
    painted: {share: 0.4, count: 12000, margin_px: 4.5, margin_share: 0.3, alone: 
        false, fit_margins: true}
    mistakes: {share: 0.3, rounds: 5, images: 10, doubt: 0.15}
    jitter: {share: 0.8, zoom: 1.0, stretch: 1.0, rotation_deg: 3, 
        least_contrast: 0.6, light: 0.1, blur_sigma_px: 0.5, noise: 2}
  loupe-unlabelled:
    network: {family: loupe, widths: [16, 16, 48, 64, 96], colour: false, 
        reference: false}
    loss: {overlap: diou, nwd_share: 0.0, nwd_px: null, gains: {box: 2.0, label: 
          1.0, background: 0.2}}
    augment: none
    fit_px:
    painted: {share: 0.6, count: 15000, margin_px: 6, margin_share: 0.3, alone: 
        true, fit_margins: false}
    mistakes: {share: 0.2, rounds: 3, images: 16, doubt: 0.15}
    jitter: {share: 0.8, zoom: 0.5, rotation_deg: 10, least_contrast: 0.3, light: 
        0.25, blur_sigma_px: 1.0, noise: 5}
  loupe-ref-painted:
    network: {family: loupe, widths: [16, 16, 48, 64, 96], colour: false, 
        reference: true}
    loss: {overlap: diou, nwd_share: 0.0, nwd_px: null, gains: {box: 2.0, label: 
          1.0, background: 0.2}}
    augment: none
    fit_px:
    painted: {share: 0.6, count: 15000, margin_px: 4.5, margin_share: 0.3, alone: 
        false, fit_margins: true}
    mistakes: {share: 0.2, rounds: 3, images: 16, doubt: 0.15}
    jitter: {share: 0.8, zoom: 0.5, rotation_deg: 10, least_contrast: 0.3, light: 
        0.25, blur_sigma_px: 1.0, noise: 5}
  loupe-ref-fine:
    network: {family: loupe, widths: [16, 16, 48, 64, 96], colour: false, 
        reference: true}
    loss: {overlap: diou, nwd_share: 0.0, nwd_px: null, gains: {box: 2.0, label: 
          1.0, background: 0.2}}
    augment: none
    fit_px:
    scale_factor: 1.5
    painted: {share: 0.6, count: 15000, margin_px: 4.5, margin_share: 0.3, alone: 
        false, fit_margins: true}
    mistakes: {share: 0.2, rounds: 3, images: 16, doubt: 0.15}
    jitter: {share: 0.8, zoom: 0.5, rotation_deg: 10, least_contrast: 0.3, light: 
        0.25, blur_sigma_px: 1.0, noise: 5}
  loupe-ref-general:
    network: {family: loupe, widths: [16, 32, 48, 64, 96], colour: false, 
        reference: true}
    loss: {overlap: diou, nwd_share: 0.0, nwd_px: null, gains: {box: 2.0, label: 
          1.0, background: 0.2}}
    augment: none
    fit_px:
    painted: {share: 0.45, count: 36000, margin_px: 4.5, margin_share: 0.3, 
        alone: false, fit_margins: true}
    mistakes: {share: 0.2, rounds: 5, images: 300, doubt: 0.15}
    jitter: {share: 0.8, zoom: 0.6, rotation_deg: 10, least_contrast: 0.3, light: 
        0.25, blur_sigma_px: 1.3, noise: 8}
  loupe-ref-tuned:
    network: {family: loupe, widths: [16, 32, 48, 64, 96], colour: false, 
        reference: true}
    loss: {overlap: diou, nwd_share: 0.0, nwd_px: null, gains: {box: 2.0, label: 
          1.0, background: 0.2}}
    augment: none
    fit_px:
    painted: {share: 0.45, count: 15000, margin_px: 4.5, margin_share: 0.3, 
        alone: false, fit_margins: true}
    mistakes: {share: 0.2, rounds: 3, images: 16, doubt: 0.15}
    jitter: {share: 0.8, zoom: 0.6, rotation_deg: 10, least_contrast: 0.3, light: 
        0.25, blur_sigma_px: 1.3, noise: 8}
    start_from: bundled
  loupe-crops:
    network: {family: loupe, widths: [16, 32, 48, 64, 96], colour: true, 
        reference: false}
    loss: {overlap: diou, nwd_share: 0.0, nwd_px: null, gains: {box: 2.0, label: 
          1.0, background: 0.2}}
    augment: cgn
    fit_px:

schedules:
  quick:
    steps: 1200
    batch: 2
    canvas_px: 256
    mosaics:
    - 4
    defect_share: 0.85
    clean_share: 0.05
    reference_shift_px: 1
    optimizer: adamw
    learning_rate: 0.006
    muon: {learning_rate: 0.012, max_weights: 80000}
    final_rate_share: 0.02
    warmup_share: 0.05
    momentum: 0.9
    weight_decay: 0.05
    max_gradient_norm: 10.0
    ema_decay: 0.98
    yolo_width: 0.125
    validations: 4
    validation_images: 16
    upright_share: 0.0
    large_share: 0.0
  cpu:
    steps: 2000
    batch: 4
    canvas_px: 288
    mosaics:
    - 5
    - 3
    - 5
    - 2
    defect_share: 0.85
    clean_share: 0.05
    reference_shift_px: 2
    optimizer: adamw
    learning_rate: 0.003
    muon: {learning_rate: 0.012, max_weights: 80000}
    final_rate_share: 0.02
    warmup_share: 0.05
    momentum: 0.9
    weight_decay: 0.15
    max_gradient_norm: 10.0
    ema_decay: 0.99
    yolo_width:
    validations: 6
    validation_images: 32
    upright_share: 0.0
    large_share: 0.0
  cpu-long:
    steps: 8000
    batch: 4
    canvas_px: 288
    mosaics:
    - 5
    - 3
    - 5
    - 2
    defect_share: 0.85
    clean_share: 0.05
    reference_shift_px: 2
    optimizer: adamw
    learning_rate: 0.003
    muon: {learning_rate: 0.012, max_weights: 80000}
    final_rate_share: 0.02
    warmup_share: 0.05
    momentum: 0.9
    weight_decay: 0.15
    max_gradient_norm: 10.0
    ema_decay: 0.99
    yolo_width:
    validations: 6
    validation_images: 32
    upright_share: 0.0
    large_share: 0.0
  cpu-longest:
    steps: 14000
    batch: 4
    canvas_px: 288
    mosaics:
    - 4
    - 3
    - 3
    - 2
    defect_share: 0.85
    clean_share: 0.05
    reference_shift_px: 2
    optimizer: adamw
    learning_rate: 0.003
    muon: {learning_rate: 0.012, max_weights: 140000}
    final_rate_share: 0.02
    warmup_share: 0.05
    momentum: 0.9
    weight_decay: 0.15
    max_gradient_norm: 10.0
    ema_decay: 0.99
    yolo_width:
    validations: 6
    validation_images: 32
    upright_share: 0.0
    large_share: 0.0
  loupe:
    steps: 10000
    batch: 4
    canvas_px: 288
    mosaics:
    - 5
    - 3
    - 4
    - 2
    defect_share: 0.85
    clean_share: 0.05
    reference_shift_px: 2
    optimizer: adamw
    learning_rate: 0.003
    muon: {learning_rate: 0.012, max_weights: 150000}
    final_rate_share: 0.02
    warmup_share: 0.05
    momentum: 0.9
    weight_decay: 0.15
    max_gradient_norm: 10.0
    ema_decay: 0.995
    yolo_width:
    validations: 6
    validation_images: 32
    upright_share: 0.25
    large_share: 0.5
  loupe-long:
    steps: 12000
    batch: 4
    canvas_px: 288
    mosaics:
    - 4
    - 3
    - 3
    - 2
    defect_share: 0.85
    clean_share: 0.05
    reference_shift_px: 2
    optimizer: adamw
    learning_rate: 0.003
    muon: {learning_rate: 0.012, max_weights: 150000}
    final_rate_share: 0.02
    warmup_share: 0.05
    momentum: 0.9
    weight_decay: 0.15
    max_gradient_norm: 10.0
    ema_decay: 0.995
    yolo_width:
    validations: 6
    validation_images: 32
    upright_share: 0.1
    large_share: 0.0
  loupe-longest:
    steps: 32000
    batch: 4
    canvas_px: 288
    mosaics:
    - 4
    - 3
    - 3
    - 2
    defect_share: 0.85
    clean_share: 0.05
    reference_shift_px: 2
    optimizer: adamw
    learning_rate: 0.003
    muon: {learning_rate: 0.012, max_weights: 150000}
    final_rate_share: 0.02
    warmup_share: 0.05
    momentum: 0.9
    weight_decay: 0.15
    max_gradient_norm: 10.0
    ema_decay: 0.998
    yolo_width:
    validations: 6
    validation_images: 32
    upright_share: 0.1
    large_share: 0.3
  loupe-photos:
    steps: 4000
    batch: 4
    canvas_px: 288
    mosaics:
    - 5
    - 3
    - 5
    - 3
    defect_share: 0.85
    clean_share: 0.05
    reference_shift_px: 2
    optimizer: adamw
    learning_rate: 0.003
    muon: {learning_rate: 0.012, max_weights: 150000}
    final_rate_share: 0.02
    warmup_share: 0.05
    momentum: 0.9
    weight_decay: 0.15
    max_gradient_norm: 10.0
    ema_decay: 0.995
    yolo_width:
    validations: 4
    validation_images: 32
    upright_share: 0.0
    large_share: 0.0
  loupe-unseen:
    steps: 7000
    batch: 4
    canvas_px: 288
    mosaics:
    - 4
    - 3
    - 4
    - 3
    defect_share: 0.5
    clean_share: 0.05
    reference_shift_px: 2
    optimizer: adamw
    learning_rate: 0.003
    muon: {learning_rate: 0.012, max_weights: 150000}
    final_rate_share: 0.02
    warmup_share: 0.05
    momentum: 0.9
    weight_decay: 0.15
    max_gradient_norm: 10.0
    ema_decay: 0.995
    yolo_width:
    validations: 4
    validation_images: 12
    upright_share: 0.0
    large_share: 0.3
  loupe-fine:
    steps: 4000
    batch: 4
    canvas_px: 288
    mosaics:
    - 4
    - 3
    - 4
    - 2
    defect_share: 0.85
    clean_share: 0.05
    reference_shift_px: 2
    optimizer: adamw
    learning_rate: 0.003
    muon: {learning_rate: 0.012, max_weights: 150000}
    final_rate_share: 0.02
    warmup_share: 0.05
    momentum: 0.9
    weight_decay: 0.15
    max_gradient_norm: 10.0
    ema_decay: 0.995
    yolo_width:
    validations: 4
    validation_images: 32
    upright_share: 0.0
    large_share: 0.3
  loupe-general:
    steps: 14000
    batch: 4
    canvas_px: 288
    mosaics:
    - 5
    - 3
    - 4
    - 3
    defect_share: 0.85
    clean_share: 0.05
    reference_shift_px: 2
    optimizer: adamw
    learning_rate: 0.003
    muon: {learning_rate: 0.012, max_weights: 150000}
    final_rate_share: 0.02
    warmup_share: 0.05
    momentum: 0.9
    weight_decay: 0.15
    max_gradient_norm: 10.0
    ema_decay: 0.995
    yolo_width:
    validations: 6
    validation_images: 32
    upright_share: 0.0
    large_share: 0.0
  cpu-short:
    steps: 500
    batch: 2
    canvas_px: 288
    mosaics:
    - 5
    - 3
    - 5
    - 2
    defect_share: 0.85
    clean_share: 0.05
    reference_shift_px: 2
    optimizer: adamw
    learning_rate: 0.003
    muon: {learning_rate: 0.012, max_weights: 80000}
    final_rate_share: 0.02
    warmup_share: 0.05
    momentum: 0.9
    weight_decay: 0.15
    max_gradient_norm: 10.0
    ema_decay: 0.99
    yolo_width:
    validations: 3
    validation_images: 16
    upright_share: 0.0
    large_share: 0.0
  paper:
    steps: 7500 # 100 epochs of 1,200 images
    batch: 16
    canvas_px: 640
    mosaics:
    - 1
    defect_share: 0.0
    clean_share: 0.0
    reference_shift_px: 2
    optimizer: sgd
    learning_rate: 0.01
    muon:
    final_rate_share: 0.01
    warmup_share: 0.03
    momentum: 0.937
    weight_decay: 0.0005
    max_gradient_norm: 10.0
    ema_decay: 0.999
    yolo_width:
    validations: 20
    validation_images: 150
    upright_share: 0.0
    large_share: 0.0
  paper-cgn-pku:
    steps: 21875 # 100 epochs of 3,500 crops
    batch: 16
    canvas_px: 640
    mosaics:
    - 1
    defect_share: 0.0
    clean_share: 0.0
    reference_shift_px: 2
    optimizer: sgd
    learning_rate: 0.01
    muon:
    final_rate_share: 0.01
    warmup_share: 0.03
    momentum: 0.937
    weight_decay: 0.0005
    max_gradient_norm: 10.0
    ema_decay: 0.999
    yolo_width:
    validations: 20
    validation_images: 150
    upright_share: 0.0
    large_share: 0.0
  paper-vr:
    steps: 112500 # 300 epochs of DSE's 6,000 tiles
    batch: 16
    canvas_px: 640
    mosaics:
    - 1
    defect_share: 0.0
    clean_share: 0.0
    reference_shift_px: 2
    optimizer: sgd
    learning_rate: 0.01
    muon:
    final_rate_share: 0.01
    warmup_share: 0.03
    momentum: 0.937
    weight_decay: 0.0005
    max_gradient_norm: 10.0
    ema_decay: 0.999
    yolo_width:
    validations: 20
    validation_images: 150
    upright_share: 0.0
    large_share: 0.0

train:
  device: auto
  precision: auto
  cache_mb: 4096
  checkpoint_s: 30
  # Inference inside training has its own settings, so that a change under `inference` retrains nothing.
  monitor: {min_score: 0.01, nms_iou: 0.5, tile_px: 1024, overlap_px: 64, 
      alignment: {min_agreement: 0.8}}

inference:
  min_score: 0.01
  nms_iou: 0.5
  tile_px: 1024
  overlap_px: 64
  alignment: {min_agreement: 0.8}
  first_pass: {threshold: 1.6, context_px: 32}

evaluate:
  match_iou: 0.5
  seed: 0
  bootstrap_draws: 1000
  confidence: 0.95
  viewpoints:
  - shear: 0.03
    rotation_deg: 5
  - shear: 0.06
    rotation_deg: 5
  - shear: 0.06
    rotation_deg: 10
  verdicts:
    miss_rate: 0.02
    least_score: 0.15
    false_fail_share: 0.005
    limits: {unseen_share: 0.1, unmatched_share: 0.25, error_share: 0.5, 
        blurred_share: 0.15}

benchmark:
  warmup_images: 5
  timed_images: 100

report:
  gallery_examples: 8
  ranking_steps: 2000
  trained_map50: 0.8
  settled_map50_gain: 0.03
  ablations:
    cgn:
    - yolov5s
    - yolov5s-ca
    - yolov5s-ca-gsconv
    - cgn
    vr-yolo:
    - yolov8n
    - yolov8n-scene
    - yolov8n-tiles
    - yolov8n-dse
    - yolov8n-dse-siou
    - vr-yolo

export:
  calibration_images: 100
  max_map50_loss: 0.002
