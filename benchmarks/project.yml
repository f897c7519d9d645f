title: The benchmarks
description: >-
  Every figure in the docs. Run one from the checkout's root, as `spacy project run quality benchmarks`. They need
  `spacy project assets benchmarks` and `spacy project assets rebuild`, and write to benchmarks/results/.

commands:
  - name: quality
    help: Score both pipelines and the trivial rules on test
    script:
      - python ../scripts/from_root.py benchmarks.hard rules benchmarks/results/hard-rules.json
      - python ../scripts/from_root.py benchmarks.hard zh_fast benchmarks/results/hard-zh_fast.json
      - python ../scripts/from_root.py benchmarks.hard zh_accurate benchmarks/results/hard-zh_accurate.json
      - python ../scripts/from_root.py benchmarks.standalone rules benchmarks/results/standalone-rules.json
      - python ../scripts/from_root.py benchmarks.standalone zh_fast benchmarks/results/standalone-zh_fast.json
      - python ../scripts/from_root.py benchmarks.standalone zh_accurate benchmarks/results/standalone-zh_accurate.json
      - python ../scripts/from_root.py benchmarks.threads rules benchmarks/results/threads-rules.json
      - python ../scripts/from_root.py benchmarks.threads zh_fast benchmarks/results/threads-zh_fast.json
      - python ../scripts/from_root.py benchmarks.open_items rules benchmarks/results/open-items-rules.json
      - python ../scripts/from_root.py benchmarks.open_items zh_fast benchmarks/results/open-items-zh_fast.json
      - python ../scripts/from_root.py benchmarks.quality rules benchmarks/results/rules.json
      - python ../scripts/from_root.py benchmarks.quality zh_fast benchmarks/results/zh_fast.json
      - python ../scripts/from_root.py benchmarks.quality zh_accurate benchmarks/results/zh_accurate.json
    no_skip: true

  - name: speed
    help: Measure speed and memory. Needs zh_core_web_sm and the model hub
    script:
      - python ../scripts/from_root.py benchmarks.speed
    no_skip: true

  - name: corpus-report
    help: Count the corpus, check it for near-duplicates, and measure agreement
    script:
      - python ../scripts/from_root.py benchmarks.corpus_report
      - python ../scripts/from_root.py benchmarks.agreement
    no_skip: true

  - name: resolution
    help: Score the resolver. Needs en_core_web_sm
    script:
      - python ../scripts/from_root.py benchmarks.resolution.chains gum
      - python ../scripts/from_root.py benchmarks.resolution.chains gum --gold-trees
      - python ../scripts/from_root.py benchmarks.resolution.chains mmc
      - python ../scripts/from_root.py benchmarks.resolution.ours --model zh_fast
      - python ../scripts/from_root.py benchmarks.resolution.acts
      - python ../scripts/from_root.py benchmarks.resolution.cost
    no_skip: true

  - name: rewrite
    help: Fine-tune zh_fast on REWRITE's own rows, and score it
    script:
      - python ../scripts/from_root.py rebuild.convert_public rewrite assets/external/rewrite corpus/rewrite.jsonl
      - python ../scripts/from_root.py spacy_disc train corpus/rewrite.jsonl -o training/rewrite --steps 450
      - python ../scripts/from_root.py benchmarks.rewrite training/rewrite benchmarks/results/rewrite-tuned.json
    no_skip: true

  - name: irc
    help: Train a small model on the Ubuntu IRC links, and score it
    script:
      - python ../scripts/from_root.py benchmarks.irc benchmarks/results/irc.json
    no_skip: true

  - name: stac
    help: Our configs and the discourse baselines on STAC
    script:
      - python ../scripts/from_root.py benchmarks.paper.run stac
      - python ../scripts/from_root.py benchmarks.paper.report
    no_skip: true

  - name: ablation
    help: Whether joint training helps, on our corpus and on the hard set
    script:
      - python ../scripts/from_root.py benchmarks.paper.run ablation
      - python ../scripts/from_root.py benchmarks.paper.run ablation-hard
      - python ../scripts/from_root.py benchmarks.paper.report
    no_skip: true

  - name: zhidao
    help: Dropped pronouns in Baidu Zhidao
    script:
      - python ../scripts/from_root.py benchmarks.paper.run zhidao
      - python ../scripts/from_root.py benchmarks.paper.report
    no_skip: true

  - name: moddp
    help: Our configs on MODDP
    script:
      - python ../scripts/from_root.py benchmarks.paper.run moddp
      - python ../scripts/from_root.py benchmarks.paper.report
    no_skip: true

  - name: pronouns
    help: The pronoun baselines and our configs, on our corpus
    script:
      - python ../scripts/from_root.py benchmarks.paper.run pronouns
      - python ../scripts/from_root.py benchmarks.paper.report
    no_skip: true

  - name: molweni
    help: Our configs on Molweni
    script:
      - python ../scripts/from_root.py benchmarks.paper.run molweni
      - python ../scripts/from_root.py benchmarks.paper.report
    no_skip: true

  - name: report
    help: Score the kept predictions again, and write docs/benchmarks.md
    script:
      - python ../scripts/from_root.py benchmarks.paper.report
    no_skip: true

# Sets that train no bundled weights.
assets:
  - {dest: ../assets/external/mzprt/Movie_Subtitle_valid.zh, checksum: "e0d1ca7e861c004e10033e3d6d201ea9", url: "https://raw.githubusercontent.com/longyuewangdcu/mZPRT/5d62d62a80bec7fcda8079404749677d9583d66f/1_testset_mzprt/raw/Movie_Subtitle_valid.zh"}
  - {dest: ../assets/external/gum/dev/GUM_conversation_grounded.conllu, checksum: "f3cc3efa9051c4308b9da45541780513", url: "https://raw.githubusercontent.com/amir-zeldes/gum/72ce5ac14978a324c2fd18d49484e65292cbe316/dep/GUM_conversation_grounded.conllu"}
  - {dest: ../assets/external/gum/dev/GUM_conversation_risk.conllu, checksum: "8c02766f7ea5a2105179329fc026d24e", url: "https://raw.githubusercontent.com/amir-zeldes/gum/72ce5ac14978a324c2fd18d49484e65292cbe316/dep/GUM_conversation_risk.conllu"}
  - {dest: ../assets/external/gum/dev/GUM_court_loan.conllu, checksum: "6480cb1d62ea8bb0aacc1565556d98b4", url: "https://raw.githubusercontent.com/amir-zeldes/gum/72ce5ac14978a324c2fd18d49484e65292cbe316/dep/GUM_court_loan.conllu"}
  - {dest: ../assets/external/gum/dev/GUM_court_negligence.conllu, checksum: "84f6d345de7701a3aed2411fe7f75388", url: "https://raw.githubusercontent.com/amir-zeldes/gum/72ce5ac14978a324c2fd18d49484e65292cbe316/dep/GUM_court_negligence.conllu"}
  - {dest: ../assets/external/gum/dev/GUM_interview_cyclone.conllu, checksum: "c134ac8d719119ca05fb311a139e1dc9", url: "https://raw.githubusercontent.com/amir-zeldes/gum/72ce5ac14978a324c2fd18d49484e65292cbe316/dep/GUM_interview_cyclone.conllu"}
  - {dest: ../assets/external/gum/dev/GUM_interview_gaming.conllu, checksum: "de7b5cff667bbc53dc872fdd15e3eed0", url: "https://raw.githubusercontent.com/amir-zeldes/gum/72ce5ac14978a324c2fd18d49484e65292cbe316/dep/GUM_interview_gaming.conllu"}
  - {dest: ../assets/external/gum/dev/GUM_podcast_bangladesh.conllu, checksum: "17b5feebd2ce84ffe65145d0ca7c723f", url: "https://raw.githubusercontent.com/amir-zeldes/gum/72ce5ac14978a324c2fd18d49484e65292cbe316/dep/GUM_podcast_bangladesh.conllu"}
  - {dest: ../assets/external/gum/dev/GUM_podcast_wrestling.conllu, checksum: "c1c35d926e4faaf5c4566d0e6e18b00a", url: "https://raw.githubusercontent.com/amir-zeldes/gum/72ce5ac14978a324c2fd18d49484e65292cbe316/dep/GUM_podcast_wrestling.conllu"}
  - {dest: ../assets/external/gum/dev/GUM_vlog_portland.conllu, checksum: "94cda3490598f51ba5042358236fd2a1", url: "https://raw.githubusercontent.com/amir-zeldes/gum/72ce5ac14978a324c2fd18d49484e65292cbe316/dep/GUM_vlog_portland.conllu"}
  - {dest: ../assets/external/gum/dev/GUM_vlog_radiology.conllu, checksum: "69b756931b95b78d97baed2d9feba0c4", url: "https://raw.githubusercontent.com/amir-zeldes/gum/72ce5ac14978a324c2fd18d49484e65292cbe316/dep/GUM_vlog_radiology.conllu"}
  - {dest: ../assets/external/gum/test/GUM_conversation_lambada.conllu, checksum: "b052e5d4f2ac242ec4ddac3f9966226a", url: "https://raw.githubusercontent.com/amir-zeldes/gum/72ce5ac14978a324c2fd18d49484e65292cbe316/dep/GUM_conversation_lambada.conllu"}
  - {dest: ../assets/external/gum/test/GUM_conversation_retirement.conllu, checksum: "81cab591bad618c5e0c7061bb53bd817", url: "https://raw.githubusercontent.com/amir-zeldes/gum/72ce5ac14978a324c2fd18d49484e65292cbe316/dep/GUM_conversation_retirement.conllu"}
  - {dest: ../assets/external/gum/test/GUM_court_insanity.conllu, checksum: "23bdff1172686e978f087e856310743a", url: "https://raw.githubusercontent.com/amir-zeldes/gum/72ce5ac14978a324c2fd18d49484e65292cbe316/dep/GUM_court_insanity.conllu"}
  - {dest: ../assets/external/gum/test/GUM_court_mitigation.conllu, checksum: "c90577415e894b48594db8e1ce593d61", url: "https://raw.githubusercontent.com/amir-zeldes/gum/72ce5ac14978a324c2fd18d49484e65292cbe316/dep/GUM_court_mitigation.conllu"}
  - {dest: ../assets/external/gum/test/GUM_interview_hill.conllu, checksum: "4f0de1216d972451d80a664a80184cc8", url: "https://raw.githubusercontent.com/amir-zeldes/gum/72ce5ac14978a324c2fd18d49484e65292cbe316/dep/GUM_interview_hill.conllu"}
  - {dest: ../assets/external/gum/test/GUM_interview_libertarian.conllu, checksum: "b2639516ae9a1df9b06f281f67346eaf", url: "https://raw.githubusercontent.com/amir-zeldes/gum/72ce5ac14978a324c2fd18d49484e65292cbe316/dep/GUM_interview_libertarian.conllu"}
  - {dest: ../assets/external/gum/test/GUM_podcast_bezos.conllu, checksum: "bd624fd980380d73c66aeb32c5026042", url: "https://raw.githubusercontent.com/amir-zeldes/gum/72ce5ac14978a324c2fd18d49484e65292cbe316/dep/GUM_podcast_bezos.conllu"}
  - {dest: ../assets/external/gum/test/GUM_podcast_multitasking.conllu, checksum: "91e39d0c2643fd2c9b58355df501fa0a", url: "https://raw.githubusercontent.com/amir-zeldes/gum/72ce5ac14978a324c2fd18d49484e65292cbe316/dep/GUM_podcast_multitasking.conllu"}
  - {dest: ../assets/external/gum/test/GUM_vlog_london.conllu, checksum: "d0a020d49545427099483f750e1d7973", url: "https://raw.githubusercontent.com/amir-zeldes/gum/72ce5ac14978a324c2fd18d49484e65292cbe316/dep/GUM_vlog_london.conllu"}
  - {dest: ../assets/external/gum/test/GUM_vlog_studying.conllu, checksum: "492b823344e3d3f29ca814e6b8d001b2", url: "https://raw.githubusercontent.com/amir-zeldes/gum/72ce5ac14978a324c2fd18d49484e65292cbe316/dep/GUM_vlog_studying.conllu"}
  - {dest: ../assets/external/mmc/mmc_zh_corrected/dev.chinese.v4_gold_conll, checksum: "f8e9c3780cad37cd32327abd5661076e", url: "https://raw.githubusercontent.com/boyuanzheng010/mmc/a7007d1d4556a3f4347a3d7b686f71d66bd1e2d9/data_creation/data/conll_format/mmc_zh_corrected/dev.chinese.v4_gold_conll"}
  - {dest: ../assets/external/mmc/mmc_zh_corrected/test.chinese.v4_gold_conll, checksum: "1f9f0a416858591036113bdaf18008d7", url: "https://raw.githubusercontent.com/boyuanzheng010/mmc/a7007d1d4556a3f4347a3d7b686f71d66bd1e2d9/data_creation/data/conll_format/mmc_zh_corrected/test.chinese.v4_gold_conll"}
  - {dest: ../assets/external/maptask/test/q1ec3.txt, checksum: "99e16a53d8c31519ec12e10912b5857a", url: "https://raw.githubusercontent.com/NathanDuran/Maptask-Corpus/7478ba45d1014090bef9fc8bb55705ec26e95ca3/maptask_data/test/q1ec3.txt"}
  - {dest: ../assets/external/maptask/test/q1ec8.txt, checksum: "19a5a76431d591ba1a2ec8314b3734f7", url: "https://raw.githubusercontent.com/NathanDuran/Maptask-Corpus/7478ba45d1014090bef9fc8bb55705ec26e95ca3/maptask_data/test/q1ec8.txt"}
  - {dest: ../assets/external/maptask/test/q1nc4.txt, checksum: "873bf6e1841372f035bb23252b025167", url: "https://raw.githubusercontent.com/NathanDuran/Maptask-Corpus/7478ba45d1014090bef9fc8bb55705ec26e95ca3/maptask_data/test/q1nc4.txt"}
  - {dest: ../assets/external/maptask/test/q2ec4.txt, checksum: "073fa66ad024a38f48a102b52742394b", url: "https://raw.githubusercontent.com/NathanDuran/Maptask-Corpus/7478ba45d1014090bef9fc8bb55705ec26e95ca3/maptask_data/test/q2ec4.txt"}
  - {dest: ../assets/external/maptask/test/q3ec4.txt, checksum: "2759b0b30fb8959454dd7d9efea98ff2", url: "https://raw.githubusercontent.com/NathanDuran/Maptask-Corpus/7478ba45d1014090bef9fc8bb55705ec26e95ca3/maptask_data/test/q3ec4.txt"}
  - {dest: ../assets/external/maptask/test/q4ec3.txt, checksum: "3db5357edf3a5d8796292f3b50362ca4", url: "https://raw.githubusercontent.com/NathanDuran/Maptask-Corpus/7478ba45d1014090bef9fc8bb55705ec26e95ca3/maptask_data/test/q4ec3.txt"}
  - {dest: ../assets/external/maptask/test/q5ec1.txt, checksum: "38b8fc7c5485c2591182059570c9a44d", url: "https://raw.githubusercontent.com/NathanDuran/Maptask-Corpus/7478ba45d1014090bef9fc8bb55705ec26e95ca3/maptask_data/test/q5ec1.txt"}
  - {dest: ../assets/external/maptask/test/q5ec4.txt, checksum: "32d3e955047f139b59057d1bac89a435", url: "https://raw.githubusercontent.com/NathanDuran/Maptask-Corpus/7478ba45d1014090bef9fc8bb55705ec26e95ca3/maptask_data/test/q5ec4.txt"}
  - {dest: ../assets/external/maptask/test/q5nc5.txt, checksum: "efe59d5c08ffa56b5dedf9bbb24c8564", url: "https://raw.githubusercontent.com/NathanDuran/Maptask-Corpus/7478ba45d1014090bef9fc8bb55705ec26e95ca3/maptask_data/test/q5nc5.txt"}
  - {dest: ../assets/external/maptask/test/q6ec3.txt, checksum: "3a3fd42c0856b2e8f63c55b5a3a12a5a", url: "https://raw.githubusercontent.com/NathanDuran/Maptask-Corpus/7478ba45d1014090bef9fc8bb55705ec26e95ca3/maptask_data/test/q6ec3.txt"}
  - {dest: ../assets/external/maptask/test/q7ec4.txt, checksum: "6ff380a09372c1110615d3a945572296", url: "https://raw.githubusercontent.com/NathanDuran/Maptask-Corpus/7478ba45d1014090bef9fc8bb55705ec26e95ca3/maptask_data/test/q7ec4.txt"}
  - {dest: ../assets/external/maptask/test/q7nc7.txt, checksum: "f3e0c607747731dc8859ad8ff08a0593", url: "https://raw.githubusercontent.com/NathanDuran/Maptask-Corpus/7478ba45d1014090bef9fc8bb55705ec26e95ca3/maptask_data/test/q7nc7.txt"}
  - {dest: ../assets/external/maptask/test/q8nc5.txt, checksum: "b99282a685ae02ad80c82f7ab86b0c2e", url: "https://raw.githubusercontent.com/NathanDuran/Maptask-Corpus/7478ba45d1014090bef9fc8bb55705ec26e95ca3/maptask_data/test/q8nc5.txt"}
  - {dest: ../assets/external/mzprt/Baidu_knows.zh, checksum: "21d2df7eb1a481fe77cb1ff68442d2a5", url: "https://raw.githubusercontent.com/longyuewangdcu/mZPRT/5d62d62a80bec7fcda8079404749677d9583d66f/1_testset_mzprt/raw/Baidu_knows.zh"}
  - {dest: ../assets/external/moddp/eval.csv, checksum: "d2c992d879252622301d832ec4b34941", url: "https://raw.githubusercontent.com/Suda-iaiNLP/MODDP/3a4dbee234f25e467b1fbafa85c536bca062d22e/dataset/eval.csv"}
  - {dest: ../assets/external/moddp/test.csv, checksum: "72e518b59ee87cc767492549708679ca", url: "https://raw.githubusercontent.com/Suda-iaiNLP/MODDP/3a4dbee234f25e467b1fbafa85c536bca062d22e/dataset/test.csv"}
  - {dest: ../assets/external/moddp/train.csv, checksum: "d7d9fefcbc58929c5bec896647198e2d", url: "https://raw.githubusercontent.com/Suda-iaiNLP/MODDP/3a4dbee234f25e467b1fbafa85c536bca062d22e/dataset/train.csv"}
  - {dest: ../assets/external/stac/test.json, checksum: "bf8921d0cfc278df466133873735537a", url: "https://raw.githubusercontent.com/chijames/structured_dialogue_discourse_parsing/df2aed0e3c87a0f703a5c103c3e0f03872319166/data/stac/test/test.json"}
  - {dest: ../assets/external/stac/train.json, checksum: "0487ef822117ce7c19510c095127d64f", url: "https://raw.githubusercontent.com/chijames/structured_dialogue_discourse_parsing/df2aed0e3c87a0f703a5c103c3e0f03872319166/data/stac/train/train.json"}
  - {dest: ../assets/external/molweni/DP/dev.json, checksum: "613ab52784b8558b2e78bcd82143a767", url: "https://raw.githubusercontent.com/HIT-SCIR/Molweni/2eb681d7e610ee3fda4ab3b4cc364554bd17ee67/DP/dev.json"}
  - {dest: ../assets/external/molweni/DP/test.json, checksum: "f1dfd0ca416c6b9a23246e4454496b64", url: "https://raw.githubusercontent.com/HIT-SCIR/Molweni/2eb681d7e610ee3fda4ab3b4cc364554bd17ee67/DP/test.json"}
  - {dest: ../assets/external/molweni/MRC/train.json, checksum: "7b59845f2e50749ca7bf7d49e26840eb", url: "https://raw.githubusercontent.com/HIT-SCIR/Molweni/2eb681d7e610ee3fda4ab3b4cc364554bd17ee67/MRC%28withDiscourse%29/train.json"}
  - {dest: ../assets/external/rewrite/corpus.txt, checksum: "dc01e2a312c0a8e2eaa1dbcf4b34a2a9", url: "https://raw.githubusercontent.com/chin-gyou/dialogue-utterance-rewriter/5433e43af1b14d7d3a8d2142f26e46db4322c061/corpus.txt"}
