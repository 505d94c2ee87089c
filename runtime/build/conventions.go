package build

import (
	"math/bits"

	"github.com/llvet/llvet/generated/enum"
)

// riscv_vls_cc stands for a run of conventions, one for each length of vector. Its own number is that for the usual length.
const ShortestVector, UsualVector, LongestVector = 32, 128, 65536

// ConventionForVectors returns the riscv_vls_cc of a length.
func ConventionForVectors(length uint64) enum.CallConv {
	return enum.CallConv(int(enum.CCRiscvVlsCc) + bits.Len64(length) - bits.Len64(UsualVector))
}

// VectorLengthOf returns the length of a riscv_vls_cc, or 0 for any other convention.
func VectorLengthOf(convention enum.CallConv) uint64 {
	first := ConventionForVectors(ShortestVector)
	if convention < first || convention > ConventionForVectors(LongestVector) {
		return 0
	}
	return ShortestVector << (convention - first)
}
