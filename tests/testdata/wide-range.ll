; wide-range-22.bc is what llvm-as 22 makes of this.
target datalayout = "p1:128:128-p2:32:32"

@wide = addrspace(1) global i8 0
@narrow = addrspace(2) global i8 0
@a = global ptr addrspace(1) getelementptr inrange(-18446744073709551617, 18446744073709551616) (i8, ptr addrspace(1) @wide, i128 1)
@b = global ptr addrspace(1) getelementptr inrange(-8, 16) (i8, ptr addrspace(1) @wide, i128 1)
@c = global ptr addrspace(1) getelementptr inrange(9223372036854775807, 9223372036854775808) (i8, ptr addrspace(1) @wide, i128 0)
@d = global ptr addrspace(2) getelementptr inrange(4294967288, 16) (i8, ptr addrspace(2) @narrow, i32 1)
