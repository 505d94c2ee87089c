package container

import (
	"encoding/binary"
	"io"
)

const (
	wasmHeaderSize = 8
	// customSection is the id of the sections that have names.
	customSection = 0
)

// wasmSections lists the custom sections of a WebAssembly module.
func wasmSections(data string) (sections []section, err error) {
	for rest := data[wasmHeaderSize:]; rest != ""; {
		id := rest[0]
		var content string
		content, rest, err = cutCounted(rest[1:])
		if err != nil {
			return nil, err
		}
		if id != customSection {
			continue
		}
		name, payload, err := cutCounted(content)
		if err != nil {
			return nil, err
		}
		offset := len(data) - len(rest) - len(payload)
		sections = append(sections, section{name, uint64(offset), uint64(len(payload))})
	}
	return sections, nil
}

// cutCounted reads a length in LEB128, and then so many bytes.
func cutCounted(data string) (content, rest string, err error) {
	length, width := binary.Uvarint([]byte(data[:min(len(data), binary.MaxVarintLen32)]))
	if width <= 0 || length > uint64(len(data)-width) {
		return "", "", io.ErrUnexpectedEOF
	}
	return data[width:][:length], data[width:][length:], nil
}
