# The words of a data layout string. rules/data-layout.yaml has the form of each item.

- enum: LayoutKind
  what: a kind of data layout item
  spelt: word
  values:
    e: {code: 1, name: LayoutLittleEndian}
    E: {code: 2, name: LayoutBigEndian}
    m: {code: 3, name: LayoutMangling}
    p: {code: 4, name: LayoutPointer}
    i: {code: 5, name: LayoutInteger}
    f: {code: 6, name: LayoutFloat}
    v: {code: 7, name: LayoutVector}
    a: {code: 8, name: LayoutAggregate}
    n: {code: 9, name: LayoutNative}
    ni: {code: 10, name: LayoutNonIntegral}
    s: {code: 11, name: LayoutObsolete}
    S: {code: 12, name: LayoutStack}
    A: {code: 13, name: LayoutAllocaSpace}
    P: {code: 14, name: LayoutProgramSpace, releases: 7-}
    F: {code: 15, name: LayoutFunctionPointer, releases: 9-, before: drop}
    G: {code: 16, name: LayoutGlobalSpace, releases: 12-, before: drop}
    ve: {code: 17, name: LayoutVectorsByElement, releases: 23-}

- enum: Mangling
  what: a way to mangle names
  spelt: word
  values:
    e: {code: 1, name: MangleELF}
    o: {code: 2, name: MangleMachO}
    m: {code: 3, name: MangleMips}
    x: {code: 4, name: MangleWindowsX86}
    w: {code: 5, name: MangleWindows}
    a: {code: 6, name: MangleXCOFF, releases: 11-}
    l: {code: 7, name: MangleGOFF, releases: 14-}
