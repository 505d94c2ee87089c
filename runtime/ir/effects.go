package ir

import (
	"math/bits"

	"github.com/llvet/llvet/generated/enum"
)

// The argument of the attribute memory has two bits for each kind of memory, and a location is the mask of some kinds.
const (
	// AllMemory has every kind, and OtherMemory the one that no word names.
	AllMemory   enum.Location = 0xfff
	OtherMemory enum.Location = 0xc0
)

// WithAccess returns the argument of memory with one access to all of a location.
func WithAccess(effects uint64, location enum.Location, access enum.Access) uint64 {
	const lowBits = uint64(AllMemory) / 3
	return effects&^uint64(location) | uint64(access)*lowBits&uint64(location)
}

// AccessTo returns what the argument of memory says of a location's first kind.
func AccessTo(effects uint64, location enum.Location) enum.Access {
	return enum.Access(effects >> bits.TrailingZeros32(uint32(location)) & 3)
}
