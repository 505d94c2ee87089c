// Package producer tells which release of LLVM wrote a file, from what the file says of itself.
package producer

import (
	"strings"
	"unsafe"

	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/bitstream"
	"github.com/llvet/llvet/runtime/container"
)

// longestName is how much of a producer's name is looked at.
const longestName = 512

// Release returns the supported release that wrote text, bitcode or a container. It reports false if
// the file does not tell, as with the text of rustc and all that Zig or Apple's clang writes, whose
// version numbers are not LLVM's, or if its modules or its idents disagree.
//
// It parses no module. The answer is a claim, since text keeps its !llvm.ident when another release rewrites it.
func Release(data string) (release.Release, bool) {
	var versions []string
	if parts := container.Open(data); parts != nil {
		for _, part := range parts {
			if part.Err == nil {
				versions = append(versions, bitcodeVersions(part.Bitcode)...)
			}
		}
	} else if strings.HasPrefix(data, bitstream.Magic) {
		versions = bitcodeVersions(data)
	} else {
		for _, ident := range idents(data) {
			versions = append(versions, identVersion(ident))
		}
	}
	return agreed(versions)
}

// agreed returns the supported release that all versions belong to.
func agreed(versions []string) (only release.Release, known bool) {
	for _, version := range versions {
		major, _, _ := strings.Cut(version, ".")
		r, _ := release.Parse(major)
		if !r.In(release.Supported) || known && r != only {
			return 0, false
		}
		only, known = r, true
	}
	return only, known
}

// bitcodeVersions returns the version of each module of a stream, which is "" for one that has none of LLVM.
func bitcodeVersions(data string) (versions []string) {
	stream := bitstream.NewReader(unsafe.Slice(unsafe.StringData(data), len(data)))
	identified := false
	// Less than a block's header and end is padding.
	for stream.Remaining() > 64 && stream.Next() == bitstream.SubBlock {
		block := stream.Code
		if block == records.IdentificationBlock {
			versions = append(versions, identification(stream))
		} else {
			stream.Skip()
		}
		if block == records.ModuleBlock && !identified {
			versions = append(versions, "")
		}
		identified = block == records.IdentificationBlock
	}
	return versions
}

// identification reads that block, and returns what follows LLVM in a name such as LLVM22.1.2-rust-1.95.0.
func identification(stream *bitstream.Reader) string {
	var name []byte
	stream.Enter()
	for stream.Next() == bitstream.Record {
		if stream.Code == records.IdentificationString && name == nil {
			for _, character := range stream.Ops[:min(len(stream.Ops), longestName)] {
				name = append(name, byte(character))
			}
		}
	}
	version, isLLVM := strings.CutPrefix(string(name), "LLVM")
	if !isLLVM {
		return ""
	}
	return version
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

// HasTypedPointers reports whether a text has a star outside its strings and comments, which no release prints once its pointers are opaque.
func HasTypedPointers(text string) bool {
	for {
		at := strings.IndexAny(text, `*";`)
		if at < 0 || text[at] == '*' {
			return at >= 0
		}
		closers := `"`
		if text[at] == ';' {
			closers = "\r\n"
		}
		length := strings.IndexAny(text[at+1:], closers)
		if length < 0 {
			return false
		}
		text = text[at+1+length+1:]
	}
}
