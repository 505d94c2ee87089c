package container

import (
	"debug/pe"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
)

// COFF is read here because debug/pe knows neither bigobj nor machines such as ARM64EC.

const (
	coffHeaderSize    = 20
	coffSymbolSize    = 18
	sectionHeaderSize = 40

	bigobjHeaderSize = 56
	bigobjSymbolSize = 20
	bigobjClass      = "\xc7\xa1\xba\xd1\xee\xba\xa9\x4b\xaf\x20\xfa\xf6\x6a\xa4\xdc\xb8"
	classField       = 12

	// peOffsetField is where an image says where its signature is.
	peOffsetField = 0x3c
	peSignature   = "PE\x00\x00"
)

type bigobjHeader struct {
	_                                                       [44]byte
	NumberOfSections, PointerToSymbolTable, NumberOfSymbols uint32
}

// readAt decodes the little-endian structure at an offset.
func readAt[T pe.FileHeader | pe.SectionHeader32 | bigobjHeader | uint32](data string, offset uint64) (value T, err error) {
	err = binary.Read(strings.NewReader(from(data, offset)), binary.LittleEndian, &value)
	return value, err
}

// from returns the data from an offset on, which is nothing if the offset is past the end.
func from(data string, offset uint64) string { return data[min(offset, uint64(len(data))):] }

// hasCOFFHeader tells an object for no particular machine from other data that starts with zeros.
func hasCOFFHeader(data string) bool {
	header, err := readAt[pe.FileHeader](data, 0)
	tableEnd := coffHeaderSize + sectionHeaderSize*int(header.NumberOfSections)
	return err == nil && header.NumberOfSections > 0 && header.SizeOfOptionalHeader == 0 && tableEnd <= len(data)
}

func coffSections(data string) ([]section, error) { return sectionsAfterHeader(data, 0) }

func peSections(data string) ([]section, error) {
	offset, err := readAt[uint32](data, peOffsetField)
	if err != nil {
		return nil, err
	}
	if !strings.HasPrefix(from(data, uint64(offset)), peSignature) {
		return nil, errors.New("it has no PE signature")
	}
	return sectionsAfterHeader(data, uint64(offset)+uint64(len(peSignature)))
}

func sectionsAfterHeader(data string, offset uint64) ([]section, error) {
	header, err := readAt[pe.FileHeader](data, offset)
	if err != nil {
		return nil, err
	}
	table := offset + coffHeaderSize + uint64(header.SizeOfOptionalHeader)
	longNames := from(data, uint64(header.PointerToSymbolTable)+coffSymbolSize*uint64(header.NumberOfSymbols))
	return sectionTable(data, table, uint64(header.NumberOfSections), longNames)
}

// bigobjSections finds no sections in the other files that start alike: imports, and MSVC's intermediate code.
func bigobjSections(data string) ([]section, error) {
	if !strings.HasPrefix(from(data, classField), bigobjClass) {
		return nil, nil
	}
	header, err := readAt[bigobjHeader](data, 0)
	if err != nil {
		return nil, err
	}
	longNames := from(data, uint64(header.PointerToSymbolTable)+bigobjSymbolSize*uint64(header.NumberOfSymbols))
	return sectionTable(data, bigobjHeaderSize, uint64(header.NumberOfSections), longNames)
}

func sectionTable(data string, offset, count uint64, longNames string) (sections []section, err error) {
	if offset+count*sectionHeaderSize > uint64(len(data)) {
		return nil, io.ErrUnexpectedEOF
	}
	for i := range count {
		header, err := readAt[pe.SectionHeader32](data, offset+i*sectionHeaderSize)
		if err != nil {
			return nil, err
		}
		name, err := sectionName(strings.TrimRight(string(header.Name[:]), "\x00"), longNames)
		if err != nil {
			return nil, err
		}
		// A section of zeros has no place in the file.
		if header.PointerToRawData != 0 {
			sections = append(sections, section{name, uint64(header.PointerToRawData), uint64(header.SizeOfRawData)})
		}
	}
	return sections, nil
}

// sectionName looks up a name that is too long for its field. The field then has its
// offset: in decimal after one slash, or in base 64 after two.
func sectionName(field, longNames string) (string, error) {
	digits, isLong := strings.CutPrefix(field, "/")
	if !isLong {
		return field, nil
	}
	offset, err := strconv.ParseUint(digits, 10, 32)
	if digits, isBase64 := strings.CutPrefix(digits, "/"); isBase64 {
		offset, err = parseBase64(digits)
	}
	if err != nil || offset >= uint64(len(longNames)) {
		return "", fmt.Errorf("its table of strings lacks the section name %q", field)
	}
	name := longNames[offset:]
	name, _, _ = strings.Cut(name[:min(len(name), longestName)], "\x00")
	return name, nil
}

// parseBase64 reads a number of up to six digits.
func parseBase64(digits string) (number uint64, err error) {
	bytes, err := base64.StdEncoding.DecodeString(strings.Repeat("A", 8-len(digits)) + digits)
	for _, b := range bytes {
		number = number<<8 | uint64(b)
	}
	return number, err
}
