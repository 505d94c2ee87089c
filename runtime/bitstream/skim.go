package bitstream

import "math/bits"

// shortestSkimmed is the length from which an array may be skimmed.
const shortestSkimmed = 256

// Skimmed is what is known of an array that is not in Ops.
type Skimmed struct {
	Count uint64
	// HasBits says that an element is not zero.
	HasBits bool
}

// skim passes over so many elements. It fails where reading them would.
func (r *Reader) skim(element *field, count uint64) {
	// A window has nine chunks of six bits.
	const chunks, more, data = 9, 0o404040404040404040, 0o373737373737373737
	seen := uint64(0)
	for left := count; left > 0 && r.err == nil && r.pos <= r.size; {
		w := r.in.window(r.pos)
		if ends := ^w & more; element.encoding == asVBR && element.width == 6 && left >= chunks && ends != 0 {
			length := uint64(bits.Len64(ends))
			seen |= w & data & (1<<length - 1)
			left -= uint64(bits.OnesCount64(ends))
			r.pos += length
		} else {
			seen |= r.scalar(element)
			left--
		}
	}
	r.Skimmed, r.quickEnd = Skimmed{count, seen != 0}, 0
}
