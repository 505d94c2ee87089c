package container

import (
	"debug/elf"
	"debug/macho"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/llvet/llvet/runtime/bitstream"
)

// section is a run of an object file's bytes.
type section struct {
	name         string
	offset, size uint64
}

// sectionLister lists the sections of an object file.
type sectionLister func(data string) ([]section, error)

func elfSections(data string) (sections []section, err error) {
	file, err := elf.NewFile(strings.NewReader(data))
	if err != nil {
		return nil, err
	}
	for _, s := range file.Sections {
		if s.Type != elf.SHT_NOBITS {
			sections = append(sections, section{name: s.Name, offset: s.Offset, size: s.FileSize})
		}
	}
	return sections, nil
}

func machoSections(data string) (sections []section, err error) {
	file, err := macho.NewFile(strings.NewReader(data))
	if err != nil {
		return nil, err
	}
	for _, s := range file.Sections {
		sections = append(sections, section{s.Seg + "," + s.Name, uint64(s.Offset), s.Size})
	}
	return sections, nil
}

// listSections guards against the debug packages, which may panic on a damaged file.
func listSections(data string, list sectionLister) (sections []section, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	return list(data)
}

func object(data string, list sectionLister) (parts []Part) {
	sections, err := listSections(data, list)
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return []Part{{Err: errors.New("the object file is cut off")}}
	} else if err != nil {
		return []Part{{Err: fmt.Errorf("the object file is damaged: %w", err)}}
	}
	unread := uint64(len(data))
	for _, s := range sections {
		if !mayHoldBitcode(s.name) {
			continue
		}
		content, whole := claim(data, s.offset, s.size, &unread)
		if !whole {
			return append(parts, Part{Name: s.name, Err: errors.New("the object file is cut off: it is too short for this section")})
		}
		parts = append(parts, within(s.name, joined(content))...)
	}
	return parts
}

// joined splits a section into the files that a linker has put into it, with zeros between them.
// A section of nothing but zeros is a marker, and holds none.
func joined(data string) (parts []Part) {
	for data = strings.TrimLeft(data, "\x00"); data != ""; data = strings.TrimLeft(data, "\x00") {
		var part Part
		switch {
		case strings.HasPrefix(data, wrapperMagic):
			part, data = unwrap(data)
		case strings.HasPrefix(data, bitstream.Magic):
			end := streamEnd(data)
			part.Bitcode, data = data[:end], data[end:]
		default:
			part.Err, data = errors.New("the section has something other than bitcode in it, which llvet does not open"), ""
		}
		parts = append(parts, part)
	}
	for i := 0; i < len(parts) && len(parts) > 1; i++ {
		parts[i].Name = fmt.Sprint(i + 1)
	}
	return parts
}

// streamEnd follows the top-level blocks, each a word of header and a word of length, to padding or the next file.
func streamEnd(data string) int {
	at, size := uint64(len(bitstream.Magic)), uint64(len(data))
	for at < size && data[at] != 0 && !strings.HasPrefix(data[at:], bitstream.Magic) && !strings.HasPrefix(data[at:], wrapperMagic) {
		if at+8 > size {
			return len(data)
		}
		at += 8 + 4*word(data, at+4)
	}
	return int(min(at, size))
}
