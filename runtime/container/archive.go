package container

import (
	"fmt"
	"strconv"
	"strings"
)

const (
	archiveMagic = "!<arch>\n"

	headerSize = 60
	// longestName bounds the search in the table of long names, which any number of members may share.
	longestName = 1024
)

// archive reads the GNU, BSD and COFF variants of ar. Members without bitcode are passed over.
func archive(data string) (parts []Part) {
	var longNames string
	for at := len(archiveMagic); at < len(data); {
		if len(data)-at < headerSize {
			return append(parts, Part{Err: fmt.Errorf("the archive is cut off in the header at byte %d", at)})
		}
		header := data[at : at+headerSize]
		size, err := strconv.ParseUint(strings.TrimSpace(header[48:58]), 10, 63)
		if err != nil || header[58:] != "`\n" {
			return append(parts, Part{Err: fmt.Errorf("the archive has no member's header at byte %d", at)})
		}
		at += headerSize
		whole := size <= uint64(len(data)-at)
		content := data[at:][:min(size, uint64(len(data)-at))]
		at += len(content) + len(content)%2

		name := strings.TrimRight(header[:16], " ")
		if length, isBSD := numberAfter(name, "#1/", len(content)); isBSD {
			name, content = strings.TrimRight(content[:min(length, longestName)], "\x00"), content[length:]
		} else if offset, isLong := numberAfter(name, "/", len(longNames)); isLong {
			name, _, _ = strings.Cut(longNames[offset:min(offset+longestName, len(longNames))], "\n")
			name, _, _ = strings.Cut(name, "\x00")
		}
		switch {
		case !whole:
			return append(parts, Part{Name: strings.TrimSuffix(name, "/"), Err: fmt.Errorf("the archive is cut off in this member, of %d bytes", size)})
		case name == "//":
			longNames = content
		case !isIndex(name):
			parts = append(parts, within(strings.TrimSuffix(name, "/"), carried(content))...)
		}
	}
	return parts
}

// isIndex reports whether a member is one of the archive's own tables of symbols.
func isIndex(name string) bool {
	return name == "/" || name == "/SYM64/" || strings.HasPrefix(name, "/<") || strings.HasPrefix(name, "__.SYMDEF")
}

// numberAfter reads a name that is a prefix and then a number of at most limit.
func numberAfter(name, prefix string, limit int) (int, bool) {
	digits, found := strings.CutPrefix(name, prefix)
	number, err := strconv.ParseUint(digits, 10, 31)
	return int(number), found && err == nil && int(number) <= limit
}
