package container

import (
	"encoding/hex"
	"strings"

	"github.com/llvet/llvet/generated/records"
)

// format is a kind of file, as spec/bitcode/containers.yaml names it. One that is not
// listed here has no reader, and is a phrase for a message.
type format string

const (
	unknownFormat       format = ""
	noBitcodeFormat     format = "no bitcode"
	bitcodeFormat       format = "bitcode"
	wrapperFormat       format = "wrapper"
	archiveFormat       format = "archive"
	universalFormat     format = "universal"
	elfFormat           format = "ELF"
	machoFormat         format = "Mach-O"
	wasmFormat          format = "WebAssembly"
	peFormat            format = "PE"
	coffFormat          format = "COFF"
	anyMachineFormat    format = "COFF for any machine"
	anonymousCOFFFormat format = "anonymous COFF"
)

const (
	// longestKey is the most bytes that a magic number, or the telling start of a section's name, has.
	longestKey = 24
	// shortestMagic is so short that text might start with it.
	shortestMagic = 2
)

// identify tells the format of a file by its start.
func identify(data string) format {
	start := data[:min(len(data), longestKey)]
	digits := hex.EncodeToString([]byte(start))
	for size := len(start); size >= shortestMagic; size-- {
		found := format(records.FormatOfMagic(digits[:2*size]))
		switch {
		case found == unknownFormat:
			continue
		case size == shortestMagic && !strings.Contains(start, "\x00"):
			return unknownFormat
		case found == universalFormat && !isUniversal(data), found == anyMachineFormat && !hasCOFFHeader(data):
			return unknownFormat
		}
		return found
	}
	return unknownFormat
}

// mayHoldBitcode reports whether compilers leave bitcode in sections of a name.
func mayHoldBitcode(section string) bool {
	for size := min(len(section), longestKey); size > 0; size-- {
		if records.IsBundleSection(section[:size]) {
			return true
		}
	}
	return records.IsBitcodeSection(section)
}
