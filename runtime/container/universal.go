package container

import (
	"debug/macho"
	"encoding/binary"
	"errors"
	"fmt"
	"strings"
)

// mostArchitectures tells a universal file from a Java class, which has its version in the same place.
const mostArchitectures = 42

func architectures(data string) uint32 { return binary.BigEndian.Uint32([]byte(data[4:8])) }

func isUniversal(data string) bool {
	return len(data) >= 8 && architectures(data) <= mostArchitectures
}

// universal reads Apple's file of several architectures. macho.NewFatFile takes only
// those of Mach-O files, but lipo joins bitcode and archives too.
func universal(data string) (parts []Part) {
	headers := make([]macho.FatArchHeader, architectures(data))
	if binary.Read(strings.NewReader(data[8:]), binary.BigEndian, headers) != nil {
		return []Part{{Err: errors.New("the universal file is cut off in its header")}}
	}
	unread := uint64(len(data))
	for _, header := range headers {
		name := fmt.Sprintf("%s.%d", strings.ToLower(strings.TrimPrefix(header.Cpu.String(), "Cpu")), uint8(header.SubCpu))
		content, whole := claim(data, uint64(header.Offset), uint64(header.Size), &unread)
		switch {
		case !whole:
			return append(parts, Part{Name: name, Err: errors.New("the universal file is cut off: it is too short for this architecture")})
		case identify(content) == archiveFormat:
			parts = append(parts, within(name, archive(content))...)
		default:
			parts = append(parts, within(name, carried(content))...)
		}
	}
	return parts
}
