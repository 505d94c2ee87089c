# What auto-upgrade rewrites; docs/spec.md describes the notation.
- {becomes: clmul, names: {23-: riscv.clmul.*}}
- signature: any(int) <- same(0) same(0) any(int)
  names:
    17-: riscv.sm4ed.* riscv.sm4ks.*
- signature: i32 <- i32 i32 i8
  names:
    17-: riscv.aes32dsi riscv.aes32dsmi riscv.aes32esi riscv.aes32esmi
- signature: i64 <- i64
  names:
    17-: riscv.sha256sig0.* riscv.sha256sig1.* riscv.sha256sum0.* riscv.sha256sum1.* riscv.sm3p0.* riscv.sm3p1.*
