# What LLVM finds by a name, where only some releases look for it. docs/spec.md explains the keys.
# The spans come from the names in each release's library and, where an entry has an `on`, from the output of its llc.
# A name that is not here is read by all releases or by none. The first entry that fits a name counts.

read:
  # String attributes, and the keywords that some targets have ignored.
  attributes:
    # The stack
    - {keys: probe-stack, values: inline-asm, on: [x86, ppc32, ppc64, s390x], releases: 11-}
    - {keys: probe-stack, on: arm64, releases: 18-}
    - {keys: probe-stack, values: inline-asm, on: riscv, releases: 20-}
    - {keys: probe-stack, values: inline-asm, on: loongarch, releases: 23-}
    - {keys: stack-probe-size, on: arm64, releases: 6-}
    - {keys: no-stack-arg-probe, releases: 7-}
    - {keys: frame-pointer, releases: 8-, idle: none}
    - {keys: packed-stack, releases: 10-}
    - {keys: warn-stack-size, releases: 13-, hint: true}
    - {keys: shadowcallstack, on: x86_64, releases: 7-8}
    - {keys: shadowcallstack, on: riscv, releases: 12-}
    - {keys: hw-shadow-stack save-reg-params, releases: 20-}

    # Control flow and registers
    - {keys: branch-target-enforcement, values: "false", releases: 12-18, hint: true}
    - {keys: branch-protection-pauth-lr guarded-control-stack, values: "false", releases: 18, hint: true}
    - {keys: branch-target-enforcement sign-return-address, on: arm32, releases: 14-, idle: none}
    - {keys: branch-target-enforcement sign-return-address sign-return-address-key, releases: 8-, idle: [none, a_key]}
    - {keys: branch-protection-pauth-lr guarded-control-stack, releases: 18-}
    - {keys: ptrauth-auth-traps ptrauth-calls ptrauth-indirect-gotos ptrauth-returns aarch64-jump-table-hardening, releases: 19-}
    - {keys: zero-call-used-regs, on: riscv, releases: 23-, idle: skip}
    - {keys: zero-call-used-regs, releases: 15-, idle: skip}
    - {keys: cfi-canonical-jump-table guard_nocf, releases: 10-}
    - {keys: cmse_nonsecure_call cmse_nonsecure_entry signal, releases: 11-}
    - {keys: no_callee_saved_registers toc-data, releases: 13-}
    - {keys: long-call short-call, releases: 6-}
    - {keys: indirect-tls-seg-refs, releases: 8-}
    - {keys: aix-small-tls, releases: 19-}
    - {keys: bpf_fastcall, releases: 20-, hint: true}
    - {keys: rv_marker, releases: 12, hint: true}

    # Patching and instrumentation
    - {keys: patchable-function-entry patchable-function-prefix, releases: 10-, idle: "0"}
    - {keys: mnop-mcount mrecord-mcount, releases: 10-}
    - {keys: patchable-function-entry-section systemz-instrument-function-entry save-fp, releases: 21-}
    - {keys: loader-replaceable marked_for_windows_hot_patching allow_direct_access_in_hot_patch_function, releases: 21-, idle: "false"}
    - {keys: counting-function, releases: 5}
    - {keys: instrument-function-*, releases: 6-}
    - {keys: function-instrument, on: s390x, releases: 20-, idle: xray-never}
    - {keys: xray-ignore-loops xray-skip-entry xray-skip-exit, releases: 11-}
    - {keys: hwasan-abi, releases: 8-9}
    - {keys: no_sanitize_thread, releases: 17-}
    - {keys: dontcall-error, releases: 14-}
    - {keys: dontcall-warn, releases: 14-, hint: true}

    # What the optimizer may assume
    - {keys: no-builtins no-builtin-*, on: [ptx, amd-gpu], releases: 10-, hint: true}
    - {keys: no-builtins no-builtin-*, releases: 10-, instead: guards}
    - {keys: null-pointer-is-valid, releases: 7-, idle: "false"}
    - {keys: coroutine.presplit, releases: -14}
    - {keys: strict-float-cast-overflow, releases: 7-13, idle: "true"}

    # Floating point. A processor's mode is set outside the module, and a GPU's by its code.
    - {keys: nvptx-f32ftz, releases: -10, idle: "false"}
    - {keys: denormal-fp-math denormal-fp-math-f32, values: [dynamic, "dynamic,dynamic"], releases: 17-, hint: true}
    - {keys: denormal-fp-math denormal-fp-math-f32, on: ptx, releases: 11-, idle: [ieee, "ieee,ieee"]}
    - {keys: denormal-fp-math, values: [ieee, preserve-sign, positive-zero], on: -amd-gpu, releases: all}
    - {keys: denormal-fp-math denormal-fp-math-f32, releases: 11-, hint: true}
    - {keys: unsafe-fp-math, releases: -21, idle: "false", hint: true}
    - {keys: no-infs-fp-math no-nans-fp-math, releases: -22, idle: "false", hint: true}
    - {keys: approx-func-fp-math, releases: 15-21, idle: "false", hint: true}

    # Sections and symbols
    - {keys: implicit-section-name, releases: -18, instead: section, upgraded: true}
    - {keys: relro-section wasm-export-name, releases: 10-}
    - {keys: wasm-import-module, releases: 7-}
    - {keys: wasm-import-name, releases: 8-}
    - {keys: no-prototype, on: webassembly, releases: 7-}
    - {keys: btf_ama, releases: 9-}
    - {keys: btf_type_id, releases: 11-}
    - {keys: device-init device-fini, releases: 14-}
    - {keys: zos-ppa1-name spv.was-available-externally, releases: 23-}

    # Arm's matrix extension
    - {keys: aarch64_pstate_sm_*, releases: 16-}
    - {keys: aarch64_pstate_za_*, releases: 16-18}
    - {keys: aarch64_expanded_pstate_za, releases: 16-22}
    - {keys: aarch64_in_zt0 aarch64_out_zt0 aarch64_inout_zt0 aarch64_new_zt0 aarch64_preserves_zt0, releases: 18-}
    - {keys: aarch64_in_za aarch64_out_za aarch64_inout_za aarch64_new_za aarch64_preserves_za, releases: 19-}
    - {keys: aarch64_za_state_agnostic, releases: 20-}
    - {keys: aarch64_zt0_undef, releases: 20-22, hint: true}

    # GPUs
    - {keys: nvvm.maxntid nvvm.reqntid nvvm.cluster_dim nvvm.minctasm nvvm.maxnreg nvvm.maxclusterrank, releases: 21-}
    - {keys: nvvm.blocksareclusters nvvm.grid_constant, releases: 22-}
    - {keys: amdgpu-max-work-group-size, releases: -8}
    - {keys: amdgpu-git-ptr-high, releases: 6-}
    - {keys: enqueued-block runtime-handle, releases: 6-20}
    - {keys: amdgpu-32bit-address-high-bits amdgpu-implicitarg-num-bytes, releases: 7-, idle: "0"}
    - {keys: amdgpu-ieee amdgpu-dx10-clamp, releases: 9-, idle: "true"}
    - {keys: amdgpu-gds-size, releases: 9-, idle: "0"}
    - {keys: amdgpu-color-export amdgpu-depth-export, releases: 13-}
    - {keys: amdgpu-lds-size, releases: 17-}
    - {keys: amdgpu-hidden-argument, releases: 20-}
    - {keys: amdgpu-dynamic-vgpr-block-size, releases: 21-, idle: "0"}
    - {keys: amdgpu-cluster-dims, releases: 22-}
    - {keys: amdgpu-tg-split, releases: 23-}
    - {keys: hlsl.numthreads hlsl.shader referenced-indirectly, on: [spirv32, spirv64, spirv], releases: 20-}
    - {keys: hlsl.wavesize enable-maximal-reconvergence, releases: 22-}

    # Hints about speed, size and profiles, and facts that a pass has noted for a later one
    - {keys: amdgpu-flat-scratch, releases: -10, hint: true}
    - keys: amdgpu-dispatch-* amdgpu-kernarg-segment-ptr amdgpu-queue-ptr amdgpu-work-group-id-* amdgpu-work-item-id-* amdgpu-implicitarg-ptr
      releases: -13
      hint: true
    - {keys: profile-sample-accurate, releases: 6-, hint: true}
    - {keys: amdgpu-inline, releases: 6-11, hint: true}
    - {keys: calls-enqueue-kernel, releases: 6-16, hint: true}
    - {keys: required-vector-width, releases: 7, hint: true}
    - {keys: min-legal-vector-width prefer-vector-width uniform-work-group-size amdgpu-max-memory-clause, releases: 7-, idle: ["0", "false"], hint: true}
    - {keys: thinlto-internalize, releases: 8-, hint: true}
    - {keys: amdgpu-memory-bound amdgpu-wave-limiter objc_arc_inert sample-profile-suffix-elision-policy, releases: 9-, hint: true}
    - {keys: amdgpu-unroll-threshold no-inline-line-tables vector-function-abi-variant, releases: 10-, hint: true}
    - {keys: use-sample-profile, releases: 11-, hint: true}
    - {keys: amdgpu-calls amdgpu-stack-objects, releases: 11-20, hint: true}
    - {keys: tune-cpu memprof no_openmp no_openmp_routines, releases: 12-, hint: true}
    - {keys: amdgpu-unsafe-fp-atomics omp_target_num_teams omp_target_thread_limit, releases: 13-, hint: true}
    - keys: >-
        amdgpu-no-dispatch-* amdgpu-no-implicitarg-ptr amdgpu-no-queue-ptr amdgpu-no-workgroup-id-* amdgpu-no-workitem-id-*
        call-inline-cost call-threshold-bonus function-inline-*
      releases: 14-
      hint: true
    - keys: alloc-family inline-max-stacksize amdgpu-no-heap-ptr amdgpu-no-hostcall-ptr amdgpu-no-lds-kernel-id amdgpu-no-multigrid-sync-arg
      releases: 15-
      hint: true
    - {keys: amdgpu-elide-module-lds, releases: 15-16, hint: true}
    - {keys: tls-load-hoist, releases: 15-19, hint: true}
    - {keys: nooutline amdgpu-no-completion-action amdgpu-no-default-queue amdgpu-nsa-threshold amdgpu-wave-priority-threshold, releases: 16-, hint: true}
    - {keys: amdgpu-prealloc-sgpr-spill-vgprs, releases: 18-, hint: true}
    - {keys: amdgpu-max-num-workgroups profile-checksum-mismatch, releases: 19-, hint: true}
    - {keys: amdgpu-no-agpr, releases: 19-21, hint: true}
    - keys: amdgpu-max-memory-cluster-dwords amdgpu-no-flat-scratch-init amdgpu-sched-strategy fmv-features instcombine-no-verify-fixpoint
      releases: 20-
      hint: true
    - keys: alloc-variant-zeroed no_openmp_constructs amdgpu-agpr-alloc amdgpu-hard-clause-length-limit amdgpu-promote-alloca-* amdgpu-sgpr-hazard-*
      releases: 21-
      hint: true
    - keys: modular-format amdgpu-expand-waitcnt-profiling amdgpu-expert-scheduling-mode amdgpu-no-cluster-id-* amdgpu-post-ra-direction
      releases: 22-
      hint: true
    - {keys: amdgpu-no-fwd-progress amdgpu-no-wwm amdgpu-post-sched-strategy, releases: 23-, hint: true}

  # The features in "target-features" that harden code or change how it is called. Without any other, code is only slower or does not compile.
  features:
    - {keys: retpoline retpoline-external-thunk use-indirect-jump-hazard, releases: 6-}
    - {keys: retpoline-indirect-calls retpoline-indirect-branches, releases: 8-, as: retpoline}
    - {keys: lvi-cfi lvi-load-hardening seses, releases: 11-}
    - {keys: harden-sls-ijmp harden-sls-ret, releases: 15-}
    - {keys: harden-sls-blr harden-sls-retbr, on: arm32, releases: 12-}
    - {keys: harden-sls-blr harden-sls-retbr, releases: 11-}
    - {keys: harden-sls-nocomdat rop-protect, releases: 13-}
    - {keys: tagged-globals, on: arm64, releases: 10-}
    - {keys: tagged-globals, on: x86, releases: 14-}
    - {keys: tagged-globals forced-atomics, releases: 16-}
    - {keys: reserve-x*, on: riscv, releases: 10-}
    - {keys: reserve-x18, releases: all}
    - {keys: reserve-x20, releases: 7-}
    - {keys: reserve-x1 reserve-x2 reserve-x3 reserve-x4 reserve-x5 reserve-x6 reserve-x7 call-saved-x*, releases: 8-}
    - {keys: reserve-x30, releases: 11-18, as: reserve-lr-for-ra}
    - {keys: reserve-lr-for-ra, releases: 19-, as: reserve-x30}
    - {keys: reserve-x* tpidr-el*, releases: 9-}
    - {keys: tpidrro-el0 read-tp-tpidrprw read-tp-tpidrurw, releases: 17-}
    - {keys: read-tp-hard, releases: 6-16, as: read-tp-tpidruro}
    - {keys: read-tp-tpidruro, releases: 17-, as: read-tp-hard}
    - {keys: execute-only, on: arm64, releases: 21-}
    - {keys: fix-cmse-cve-2021-35465, releases: 14-}
    - {keys: fix-cortex-a57-aes-1742098 aapcs-frame-chain, releases: 15-}
    - {keys: secure-plt, releases: 7-}
    - {keys: soft-float, on: s390x, releases: 11-}
    - {keys: backchain experimental-zicfilp experimental-zicfiss, releases: 18-}
    - {keys: unaligned-symbols, releases: 19-}
    - {keys: strict-align, on: [mips32, mips-wide], releases: 19-}
    - {keys: sram-ecc, releases: 8-11, as: sramecc}
    - {keys: sramecc, releases: 12-, as: sram-ecc}
    - {keys: tgsplit, releases: 13-}
    - {keys: precise-memory, releases: 19-}

  flags:
    # Hardening
    - {keys: stack-protector-guard stack-protector-guard-reg stack-protector-guard-offset, on: arm32, releases: 14-}
    - {keys: stack-protector-guard stack-protector-guard-reg stack-protector-guard-offset, on: [riscv, ppc32, ppc64], releases: 20-}
    - {keys: stack-protector-guard stack-protector-guard-reg stack-protector-guard-offset, on: s390x, releases: 23-}
    - {keys: stack-protector-guard stack-protector-guard-reg stack-protector-guard-offset, releases: 13-}
    - {keys: stack-protector-guard-symbol, releases: 15-}
    - {keys: stack-protector-guard-record stack-protector-guard-value-width, releases: 23-}
    - {keys: probe-stack stack-probe-size, on: arm64, releases: 18-}
    - {keys: cf-protection-return, on: riscv, releases: 21-, idle: "0"}
    - {keys: cf-protection-branch, on: riscv, releases: 23-, idle: "0"}
    - {keys: cf-protection-branch cf-protection-return, releases: 7-, idle: "0"}
    - {keys: cf-branch-label-scheme cfguard-mechanism ptrauth-init-fini ptrauth-init-fini-address-discrimination, releases: 23-, idle: "0"}
    - {keys: cfguard, values: "1", on: x86, releases: 10-, as: cfguardtable}
    - {keys: cfguard, releases: 10-, idle: "0"}
    - {keys: cfguardtable, releases: 8-9, as: cfguard}
    - {keys: ehcontguard, releases: 13-, idle: "0"}
    - {keys: kcfi kcfi-offset indirect_branch_cs_prefix, releases: 16-, idle: "0"}
    - {keys: kcfi-arity, releases: 21-, idle: "0"}
    - {keys: kcfi-hash, releases: 22-}
    - {keys: cfi-normalize-integers aarch64-elf-pauthabi-*, releases: 19-}
    - {keys: ptrauth-elf-got ptrauth-sign-personality, releases: 20-, idle: "0"}
    - {named: CFI Canonical Jump Tables, releases: 10-, idle: "1"}
    - {keys: function_return_thunk_extern, releases: 15-, hint: true}
    - {keys: ibt-seal, releases: 14-15, hint: true}
    # Each function gets what these say as attributes, from which a release without them makes the notes of an object file.
    - {keys: branch-target-enforcement sign-return-address sign-return-address-*, on: arm32, releases: 14-, hint: true}
    - {keys: branch-target-enforcement sign-return-address sign-return-address-*, releases: 12-, hint: true}
    - {keys: branch-protection-pauth-lr guarded-control-stack, releases: 18-, idle: "0"}
    - {keys: ptrauth-auth-traps ptrauth-indirect-gotos ptrauth-returns aarch64-jump-table-hardening, releases: 23-, hint: true}

    # How code is called, linked and unwound
    - {named: Code Model, releases: 15-, idle: "1"}
    - {named: Large Data Threshold, releases: 18-, hint: true}
    - {keys: override-stack-alignment, releases: 13-, idle: "0"}
    - {keys: target-abi, on: riscv, releases: 10-}
    - {keys: float-abi, releases: 14-, hint: true}
    - {keys: SemanticInterposition, releases: 11-, idle: "0"}
    - {keys: RtLibUseGOT, releases: 7-, idle: "0", hint: true}
    - {keys: SkipRaxSetup, releases: 14-, hint: true}
    - {keys: darwin.target_variant.*, releases: 14-}
    - {keys: ms-kernel, releases: 16-, idle: "0"}
    - {keys: eh-asynch, releases: 17-, idle: "0"}
    - {keys: MaxTLSAlign direct-access-external-data, releases: 17-, hint: true}
    - {keys: RegCallv4, convention: x86_regcallcc, releases: 18-, idle: "0"}
    - {keys: SmallDataLimit, releases: 9-, hint: true}
    - {keys: import-call-optimization, releases: 20-, hint: true}
    - {keys: winx64-eh-unwindv2, releases: 21-, hint: true}
    - {keys: winx64-eh-unwind, releases: 23-, hint: true}
    - {keys: amdgpu_code_object_version, releases: 17-}
    - {keys: amdhsa_code_object_version, releases: 19-, as: amdgpu_code_object_version}
    - {keys: amdgpu.buffer.oob.mode amdgpu.tbuffer.oob.mode require-logical-pointer, releases: 23-, idle: "0"}
    - {keys: alloc-token-*, releases: 22-}
    - {keys: nosanitize_*, releases: 20-, hint: true}

    # Notes for the linker, the debugger and later passes
    - {named: CG Profile, releases: 7-, hint: true}
    - {named: SDK Version, keys: CodeViewGHash EnableSplitLTOUnit, releases: 8-, hint: true}
    - {keys: CSProfileSummary wasm-feature-*, releases: 9-, hint: true}
    - {keys: LTOPostLink, releases: 10-16, hint: true}
    - {named: Virtual Function Elim, releases: 11-, hint: true}
    - {keys: MemProfProfileFilename, releases: 12-, hint: true}
    - {keys: frame-pointer uwtable DWARF64 EnableValueProfiling openmp openmp-device, releases: 13-, hint: true}
    - {keys: amdgpu_hostcall, releases: 14, hint: true}
    - {keys: debug-info-assignment-tracking s390x-visible-vector-ABI, releases: 16-, hint: true}
    - {keys: UnifiedLTO, releases: 17-, hint: true}
    - {keys: riscv-isa zos_*, releases: 18-, hint: true}
    - {named: Unique Source File Identifier, releases: 21-, hint: true}
    - {keys: EnableDataAccessProf, releases: 22-, hint: true}
    - {keys: arm-eabi-fp-* amdgpu-libcall-have-fast-pow, releases: 23-, hint: true}

  lists:
    - {keys: amdgpu.pal.metadata, releases: 6-}
    - {keys: wasm.custom_sections symvers, releases: 7-}
    - {keys: llvm.dependent-libraries amdgpu.pal.metadata.msgpack, releases: 9-}
    - {keys: llvm.asan.globals, releases: -14}
    - {keys: llvm.embedded.objects, releases: 15-}
    - {keys: llvm.tysan.globals, releases: 20-}
    - {keys: llvm.commandline, releases: 8-, hint: true}
    - {keys: llvm.pseudo_probe_desc, releases: 12-, hint: true}
    - {keys: llvm.stats, releases: 16-, hint: true}
    - {keys: llvm.errno.tbaa, releases: 22-, hint: true}

  # The attachments that have no place in printing.yaml.
  attachments:
    - {keys: llvm.amdgcn.lds.kernel.id, releases: 15-}
    - {keys: arm64ec_*, releases: 18-}
    - {keys: loadtime_comment, releases: 23-}
    - {keys: heapallocsite, releases: 9-, hint: true}
    - {keys: riscv-nontemporal-domain, releases: 17-, hint: true}
    - {keys: amdgpu.last.use amdgpu.no.fine.grained.memory amdgpu.no.remote.memory, releases: 19-, hint: true}
    - {keys: amdgpu.ignore.denormal.mode, releases: 20-, hint: true}
    - {keys: amdgpu.expected.active.lanes, releases: 23-, hint: true}

  # The entries of !nvvm.annotations.
  annotations:
    - {keys: maxclusterrank, releases: 18-}
    - {keys: grid_constant, releases: 19-}
    - {keys: cluster_dim_*, releases: 20-}

  # What an object file tells the linker: the kind of a comdat, and that a variable of a section of its own stays though nothing uses it.
  linking:
    - {keys: nodeduplicate llvm.used, on: elf, releases: 13-}

# The annotations that stand for the numbers of an attribute, in a release that does not read it.
annotations:
  nvvm.maxntid: [maxntidx, maxntidy, maxntidz]
  nvvm.reqntid: [reqntidx, reqntidy, reqntidz]
  nvvm.cluster_dim: [cluster_dim_x, cluster_dim_y, cluster_dim_z]
  nvvm.minctasm: minctasm
  nvvm.maxnreg: maxnreg
  nvvm.maxclusterrank: maxclusterrank

# In these releases a function without the key gets the first of the values whose module flags are all set.
defaults:
  - {key: branch-target-enforcement, on: [arm64, arm32], releases: 12-18, values: {branch-target-enforcement: "true"}, off: "false"}
  - key: sign-return-address
    on: [arm64, arm32]
    releases: 12-18
    values: {sign-return-address sign-return-address-all: all, sign-return-address: non-leaf}
    off: none
  - {key: sign-return-address-key, on: arm64, releases: 12-18, values: {sign-return-address sign-return-address-with-bkey: b_key}, off: a_key}
  - {key: branch-protection-pauth-lr, on: arm64, releases: 18, values: {branch-protection-pauth-lr: "true"}, off: "false"}

# The reader of these releases gives functions the same defaults, for the flags that are `asked`, unless one of them is `done`.
upgraded-defaults:
  releases: 22-
  flags: >-
    branch-target-enforcement branch-protection-pauth-lr guarded-control-stack
    sign-return-address sign-return-address-all sign-return-address-with-bkey
  asked: 1
  done: 2

# In these releases features said whether denormal numbers are kept.
modes:
  - on: amdgcn
    releases: -10
    features: fp32-denormals
    keys: [denormal-fp-math-f32, denormal-fp-math]
    kept: ieee,ieee
    flushed: preserve-sign,preserve-sign
  - on: amdgcn
    releases: -10
    features: [fp64-fp16-denormals, fp64-denormals]
    default: true
    keys: denormal-fp-math
    kept: ieee,ieee
    flushed: preserve-sign,preserve-sign

# In these releases a function that calls one of the intrinsics needs no keyword.
marks:
  - {calls: [coro.suspend, coro.suspend.retcon, coro.suspend.async], keyword: presplitcoroutine, releases: -12}

# The values of "target-cpu" that not all releases know. One that is lacking becomes the `base` with its features, or else is refused.
processors:
  - on: x86
    base: x86-64
    known:
      6-: knm
      7-: goldmont-plus icelake-client icelake-server tremont
      8-: cascadelake
      9-: cooperlake znver2
      10-: tigerlake
      12-: alderlake sapphirerapids x86-64-v2 x86-64-v3 x86-64-v4 znver3
      13-: rocketlake
      16-: emeraldrapids grandridge graniterapids meteorlake raptorlake sierraforest znver4
      17-: graniterapids-d
      18-: arrowlake arrowlake-s clearwaterforest gracemont lunarlake pantherlake
      19-: znver5
      20-: diamondrapids
      22-: novalake wildcatlake
  - on: amdgcn
    known:
      5: gfx804 gfx901 gfx903
      -6: gfx800
      6-: gfx704
      7-: gfx904 gfx906
      8-: gfx909
      9-: gfx908 gfx1010 gfx1011 gfx1012
      11-: gfx1030
      12-: gfx602 gfx705 gfx805 gfx90c gfx1031 gfx1032 gfx1033 tongapro
      13-: gfx90a gfx1013 gfx1034 gfx1035
      15-: gfx1036 gfx1100 gfx1101 gfx1102 gfx1103
      15-20: gfx940
      17-: gfx942 gfx1150 gfx1151
      17-20: gfx941
      18-: gfx1200 gfx1201
      19-: gfx1152 gfx9-generic gfx10-1-generic gfx10-3-generic gfx11-generic gfx12-generic
      20-: gfx950 gfx1153 gfx9-4-generic
      21-: gfx1250
      22-: gfx1251
