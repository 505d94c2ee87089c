# The words in the header of a global. Each number is the one that bitcode has.

- enum: Linkage
  what: a linkage
  values:
    external: 0
    appending: 2
    internal: 3
    extern_weak: 7
    common: 8
    private: 9
    available_externally: 12
    weak: 16
    weak_odr: 17
    linkonce: 18
    linkonce_odr: 19

- enum: Preemption
  what: dso_local or dso_preemptable
  values:
    dso_preemptable: {code: 0, releases: 6-}
    dso_local: {code: 1, releases: 6-}

- enum: Visibility
  what: a visibility
  values:
    default: {code: 0, name: DefaultVisibility}
    hidden: 1
    protected: 2

- enum: DLLStorage
  what: a DLL storage class
  values:
    no-dll-storage: {code: 0, implied: true, name: NoDLLStorage}
    dllimport: 1
    dllexport: 2

- enum: ThreadModel
  what: a thread-local storage model
  values:
    not-thread-local: {code: 0, implied: true}
    generaldynamic: {code: 1, implied: true}
    localdynamic: 2
    initialexec: 3
    localexec: 4

- enum: AddressUse
  what: unnamed_addr or local_unnamed_addr
  values:
    named-addr: {code: 0, implied: true}
    unnamed_addr: 1
    local_unnamed_addr: 2

- enum: Selection
  what: a comdat selection kind
  prefix: Select
  values:
    any: 1
    exactmatch: 2
    largest: 3
    nodeduplicate: {code: 4, releases: 13-}
    noduplicates: {code: 4, releases: -12, alias: true}
    samesize: 5

- enum: CodeModel
  what: a code model
  spelt: word
  prefix: CodeModel
  values: {tiny: 1, small: 2, kernel: 3, medium: 4, large: 5}

- enum: Sanitizer
  what: a sanitizer flag
  values:
    no_sanitize_address: {code: 1, releases: 15-}
    no_sanitize_hwaddress: {code: 2, releases: 15-}
    sanitize_memtag: {code: 4, releases: 15-}
    sanitize_address_dyninit: {code: 8, releases: 15-}

- enum: AsmProperty
  what: a property of module asm
  spelt: word
  values: {target_features: {code: 0, before: drop}, target_cpu: {code: 1, before: drop}}

- enum: SummaryKind
  what: a kind of summary entry
  spelt: word
  prefix: Summary
  values:
    gv: 0
    module: 1
    typeid: 2
    typeidCompatibleVTable: {code: 3, releases: 23-}
    flags: {code: 4, releases: 12-}
    blockcount: {code: 5, releases: 12-}
