package pack

import (
	"regexp"
	"strings"
	"sync"

	"github.com/llvet/llvet/generated/release"
)

var pointerSpace = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?s)^(.*), (\d+)$`) })

// SpellPointers writes each ptr<T> of an example as the release does.
func SpellPointers(text string, r release.Release) string {
	for {
		start := strings.LastIndex(text, "ptr<")
		if start < 0 {
			return text
		}
		end := start + len("ptr<")
		for depth := 1; depth > 0 && end < len(text); end++ {
			depth += strings.Count(text[end:end+1], "<") - strings.Count(text[end:end+1], ">")
		}
		pointee, space := strings.TrimSuffix(text[start+len("ptr<"):end], ">"), ""
		if parts := pointerSpace().FindStringSubmatch(pointee); parts != nil {
			pointee, space = parts[1], " addrspace("+parts[2]+")"
		}
		pointer := "ptr" + space
		if r.In(release.TypedPointers) {
			pointer = pointee + space + "*"
		}
		text = text[:start] + pointer + text[end:]
	}
}
