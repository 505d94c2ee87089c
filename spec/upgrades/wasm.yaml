# What auto-upgrade rewrites; docs/spec.md describes the notation.
- {becomes: wasm.relaxed.dot.i8x16.i7x16.add.signed, names: {16-: wasm.dot.i8x16.i7x16.add.signed}}
- {becomes: wasm.relaxed.dot.i8x16.i7x16.signed, names: {16-: wasm.dot.i8x16.i7x16.signed}}
- {becomes: wasm.relaxed.laneselect, names: {16-: wasm.laneselect.*}}
- {becomes: wasm.relaxed.madd, names: {16-: wasm.fma.*}}
- {becomes: wasm.relaxed.nmadd, names: {16-: wasm.fms.*}}
