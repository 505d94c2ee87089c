// Package container finds the bitcode inside the files that carry it: the wrapper
// header, object files and archives.
package container

import (
	"encoding/binary"
	"errors"
	"fmt"
	"strings"

	"github.com/llvet/llvet/runtime/bitstream"
)

// Part is one bitcode file inside a container, or a place that could not be read.
type Part struct {
	// Name is the archive's member, the architecture and the section, as far as there are any.
	Name string
	// Bitcode is a slice of the input that starts with the magic number, unless Err is set.
	Bitcode string
	Err     error
}

// ErrWrapper marks the faults of a wrapper header, which LLVM's own reader refuses.
var ErrWrapper = errors.New("the bitcode's wrapper header is unsound")

const wrapperMagic = "\xde\xc0\x17\x0b"

// Open returns the parts of a container, at least one, and nothing for any other file.
func Open(data string) []Part {
	parts, what := carried(data), "object file"
	switch {
	case strings.HasPrefix(data, bitstream.Magic):
		return nil
	case strings.HasPrefix(data, archiveMagic):
		parts, what = archive(data), "archive"
	case isUniversal(data):
		parts, what = universal(data), "universal file"
	case strings.HasPrefix(data, thinMagic):
		return []Part{{Err: errors.New("a thin archive only names its members and has no bitcode of its own; check the members")}}
	case parts == nil && objectFormat(data) == nil:
		return nil
	}
	if parts == nil {
		return []Part{{Err: fmt.Errorf("the %s has no LLVM bitcode in it; compile with -emit-llvm, -flto or -fembed-bitcode", what)}}
	}
	return parts
}

// carried returns the bitcode that a file other than an archive is or holds.
func carried(data string) []Part {
	if strings.HasPrefix(data, bitstream.Magic) {
		return []Part{{Bitcode: data}}
	}
	if strings.HasPrefix(data, wrapperMagic) {
		part, _ := unwrap(data)
		return []Part{part}
	}
	if format := objectFormat(data); format != nil {
		return object(data, format)
	}
	return nil
}

func word(data string, at uint64) uint64 {
	return uint64(binary.LittleEndian.Uint32([]byte(data[at : at+4])))
}

// unwrap reads a wrapper header, and returns what follows its bitcode too.
func unwrap(data string) (part Part, rest string) {
	const offsetField, sizeField = 8, 12
	if len(data) < sizeField+4 {
		return Part{Err: fmt.Errorf("%w: it is cut off", ErrWrapper)}, ""
	}
	offset := word(data, offsetField)
	end := offset + word(data, sizeField)
	switch {
	case end > uint64(len(data)):
		return Part{Err: fmt.Errorf("%w: it promises %d bytes, but the file is cut off after %d", ErrWrapper, end, len(data))}, ""
	case !strings.HasPrefix(data[offset:end], bitstream.Magic):
		return Part{Err: fmt.Errorf("%w: no bitcode starts at its offset, %d", ErrWrapper, offset)}, ""
	}
	return Part{Bitcode: data[offset:end]}, data[end:]
}

// within puts a name before those of the parts.
func within(name string, parts []Part) []Part {
	for i := range parts {
		if parts[i].Name != "" {
			parts[i].Name = ":" + parts[i].Name
		}
		parts[i].Name = name + parts[i].Name
	}
	return parts
}

// claim returns a run of a file, and takes its size from what is unread. Runs that add up to more
// than the file overlap, and would have the same bytes checked again and again.
func claim(data string, offset, size uint64, unread *uint64) (content string, whole bool) {
	if size > *unread || offset > uint64(len(data))-size {
		return "", false
	}
	*unread -= size
	return data[offset:][:size], true
}
