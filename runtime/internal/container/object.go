package container

import (
	"debug/elf"
	"debug/macho"
	"debug/pe"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/runtime/bitstream"
)

// section is a run of an object file's bytes.
type section struct {
	name         string
	offset, size uint64
}

// format lists the sections of an object file.
type format func(io.ReaderAt) ([]section, error)

// objectFormat returns nil for a file that is no object file.
func objectFormat(data string) format {
	if len(data) < 8 {
		return nil
	}
	start := []byte(data[:8])
	little, big := binary.LittleEndian.Uint32(start), binary.BigEndian.Uint32(start)
	switch {
	case data[:4] == elf.ELFMAG:
		return elfSections
	case little|1 == macho.Magic64 || big|1 == macho.Magic64:
		return machoSections
	}
	// COFF starts with two bytes that text could have, but text has no zero byte.
	machines := []uint16{pe.IMAGE_FILE_MACHINE_AMD64, pe.IMAGE_FILE_MACHINE_I386, pe.IMAGE_FILE_MACHINE_ARM64, pe.IMAGE_FILE_MACHINE_ARMNT}
	if (data[:2] == "MZ" || slices.Contains(machines, uint16(little))) && slices.Contains(start, 0) {
		return coffSections
	}
	return nil
}

func elfSections(r io.ReaderAt) (sections []section, err error) {
	file, err := elf.NewFile(r)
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

func coffSections(r io.ReaderAt) (sections []section, err error) {
	file, err := pe.NewFile(r)
	if err != nil {
		return nil, err
	}
	for _, s := range file.Sections {
		sections = append(sections, section{name: s.Name, offset: uint64(s.Offset), size: uint64(s.Size)})
	}
	return sections, nil
}

func machoSections(r io.ReaderAt) (sections []section, err error) {
	file, err := macho.NewFile(r)
	if err != nil {
		return nil, err
	}
	for _, s := range file.Sections {
		sections = append(sections, section{s.Seg + "," + s.Name, uint64(s.Offset), s.Size})
	}
	return sections, nil
}

// listSections guards against the debug packages, which may panic on a damaged file.
func listSections(data string, list format) (sections []section, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	return list(strings.NewReader(data))
}

func object(data string, list format) (parts []Part) {
	sections, err := listSections(data, list)
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return []Part{{Err: errors.New("the object file is cut off")}}
	} else if err != nil {
		return []Part{{Err: fmt.Errorf("the object file is damaged: %w", err)}}
	}
	unread := uint64(len(data))
	for _, s := range sections {
		if !records.IsBitcodeSection(s.name) {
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
			part.Err, data = errors.New("the section has something other than bitcode in it"), ""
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
