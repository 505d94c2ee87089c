package ir

import "github.com/llvet/llvet/generated/release"

// LongestLocalName is what LLVM cuts the name of a local value to.
const LongestLocalName = 1024

// LargestUsualAlignment is one that all releases take.
const LargestUsualAlignment = 1 << 29

// LargestAlignment returns that of the module's release, in bytes.
func (m *Module) LargestAlignment() uint64 {
	if m.Has(release.HugeAlignments) {
		return 1 << 32
	}
	return LargestUsualAlignment
}

// AddressSpaces is how many there are.
const AddressSpaces = 1 << 24
