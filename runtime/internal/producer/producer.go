// Package producer tells which release of LLVM wrote a file, from what the file says of itself.
package producer

import (
	"strings"
	"unsafe"

	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/bitstream"
	"github.com/llvet/llvet/runtime/internal/container"
)

// longestLine is how much of a line of text, or of a producer's name, is looked at.
const longestLine = 512

// Release returns the supported release that wrote text, bitcode or the first module of a container.
// It reports false if the file does not tell, as with the text of rustc and all that Zig or Apple's
// clang writes, whose version numbers are not LLVM's.
//
// It parses no module: it reads the first record of bitcode, and searches text for two lines. The
// answer is a claim, since text keeps its !llvm.ident when another release rewrites it.
func Release(data string) (release.Release, bool) {
	if parts := container.Open(data); parts != nil {
		data = parts[0].Bitcode
	}
	var version string
	if strings.HasPrefix(data, bitstream.Magic) {
		version = bitcodeVersion(data)
	} else {
		version = identVersion(firstIdent(data))
	}
	major, _, _ := strings.Cut(version, ".")
	r, known := release.Parse(major)
	if !known || !r.In(release.Supported) {
		return 0, false
	}
	return r, true
}

// bitcodeVersion returns what follows LLVM in an identification such as LLVM22.1.2-rust-1.95.0.
func bitcodeVersion(data string) string {
	stream := bitstream.NewReader(unsafe.Slice(unsafe.StringData(data), len(data)))
	if stream.Next() != bitstream.SubBlock || stream.Code != records.IdentificationBlock {
		return ""
	}
	stream.Enter()
	if stream.Next() != bitstream.Record || stream.Code != records.IdentificationString {
		return ""
	}
	var name []byte
	for _, character := range stream.Ops[:min(len(stream.Ops), longestLine)] {
		name = append(name, byte(character))
	}
	version, isLLVM := strings.CutPrefix(string(name), "LLVM")
	if !isLLVM {
		return ""
	}
	return version
}

// firstIdent returns the string of the first node that !llvm.ident lists.
func firstIdent(text string) string {
	_, list, _ := strings.Cut(definition(text, "!llvm.ident"), "{")
	end := strings.IndexAny(list, ",}")
	if end < 0 {
		return ""
	}
	node := strings.TrimSpace(list[:end])
	if !strings.HasPrefix(node, "!") {
		return ""
	}
	_, quoted, _ := strings.Cut(definition(text, node), `!"`)
	ident, _, _ := strings.Cut(quoted, `"`)
	return ident
}

// definition finds the line that defines a name, and returns some text from its equals sign on.
func definition(text, name string) string {
	for at := 0; ; {
		distance := strings.Index(text[at:], name)
		if distance < 0 {
			return ""
		}
		before := strings.TrimRight(text[:at+distance], " \t")
		at += distance + len(name)
		after := strings.TrimLeft(text[at:], " \t")
		startsLine := before == "" || strings.HasSuffix(before, "\n") || strings.HasSuffix(before, "\r")
		if startsLine && strings.HasPrefix(after, "=") {
			return after[:min(len(after), longestLine)]
		}
	}
}

// identVersion returns the version in a string such as "Debian clang version 14.0.6", if it is LLVM's.
func identVersion(ident string) string {
	program, rest, _ := strings.Cut(ident, " version ")
	version := ""
	for word := range strings.FieldsSeq(program) {
		switch records.VersionOwner(word) {
		case "vendor":
			return ""
		case "LLVM":
			version, _, _ = strings.Cut(rest, " ")
		}
	}
	return version
}
