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
	var parts []Part
	what := "object file"
	switch identify(data) {
	case unknownFormat, bitcodeFormat:
		return nil
	case archiveFormat:
		parts, what = archive(data), "archive"
	case universalFormat:
		parts, what = universal(data), "universal file"
	default:
		parts = carried(data)
	}
	if parts == nil {
		return []Part{{Err: fmt.Errorf("the %s has no LLVM bitcode in it; compile with -emit-llvm, -flto or -fembed-bitcode", what)}}
	}
	return parts
}

// carried returns the bitcode that one file is or holds, without going into a collection of files.
// It returns nothing only for plain data, and for an object that is known to have no bitcode.
func carried(data string) []Part {
	switch found := identify(data); found {
	case unknownFormat, noBitcodeFormat:
		return nil
	case bitcodeFormat:
		return []Part{{Bitcode: data}}
	case wrapperFormat:
		part, _ := unwrap(data)
		return []Part{part}
	case elfFormat:
		return object(data, elfSections)
	case machoFormat:
		return object(data, machoSections)
	case wasmFormat:
		return object(data, wasmSections)
	case coffFormat, anyMachineFormat:
		return object(data, coffSections)
	case anonymousCOFFFormat:
		return object(data, bigobjSections)
	case peFormat:
		return object(data, peSections)
	case archiveFormat:
		return unopened("an archive inside another file")
	case universalFormat:
		return unopened("a universal file inside another file")
	default:
		return unopened(string(found))
	}
}

func unopened(what string) []Part {
	return []Part{{Err: fmt.Errorf("this is %s, which llvet does not open; check the files that it was made from", what)}}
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
