package settings

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/llvet/llvet/tools/parts"
)

// mostListed is how many entries of a folder are looked at. A larger one is asked for the likeliest names too.
const mostListed = 256

var likeliestNames = []string{".llvet.yml", "llvet.yaml", "llvet.yml", FileName + ".txt", ".llvet", ".llvetrc", ".llvet.json", ".llvet.toml"}

var settingsExtensions = []string{".yaml", ".yml", ".ymal", ".yam", ".json", ".toml", ".ini", ".cfg", ".conf"}

// misnamedIn returns the path of a file in a folder that is meant as its settings file and is not named so, or "".
// A copy of the real one is no loss.
func misnamedIn(folder string) string {
	for _, name := range namesIn(folder) {
		isNear, isSure := resemblesFileName(name)
		if !isNear {
			continue
		}
		path := filepath.Join(folder, name)
		text, err := readConfig(path)
		if err != nil || !isSure && !startsWithKey(string(text)) {
			continue
		}
		if real, err := readConfig(filepath.Join(folder, FileName)); err != nil || !bytes.Equal(text, real) {
			return path
		}
	}
	return ""
}

// namesIn returns, in order, some names that a folder may hold.
func namesIn(folder string) []string {
	// The separator keeps a pipe of that name from being opened.
	open, err := os.Open(folder + string(filepath.Separator))
	if err != nil {
		return likeliestNames
	}
	defer open.Close()
	// What a failure leaves unread is as unknown as what is past the limit.
	names, _ := open.Readdirnames(mostListed)
	if len(names) == mostListed {
		names = append(names, likeliestNames...)
	}
	slices.Sort(names)
	return names
}

// resemblesFileName reports whether a name may be meant as FileName, and whether it surely is.
// One that is not hidden may as well be that of a workflow or a report.
func resemblesFileName(name string) (isNear, isSure bool) {
	if name == FileName {
		return false, false
	}
	name = strings.TrimSuffix(strings.ToLower(strings.TrimSpace(name)), ".txt")
	isHidden, extension := strings.HasPrefix(name, "."), filepath.Ext(name)
	if slices.Contains(settingsExtensions, extension) {
		name = strings.TrimSuffix(name, extension)
	} else if !isHidden {
		return false, false
	}
	stem := strings.Trim(strings.TrimSuffix(strings.TrimSuffix(name, "rc"), "config"), "._-")
	return resemblesProgram(stem), isHidden && stem == program && extension != ".json"
}

// startsWithKey reports whether the first word of a text, but for comments and headings, is a key of a settings file.
func startsWithKey(text string) bool {
	for line := range parts.Lines(text) {
		before, rest := cutRun(line.Text, unicode.IsLetter)
		if word, _ := cutRun(rest, notLetter); word != "" && !strings.ContainsAny(before, "#;[") {
			return slices.Contains(keys, word) || slices.Contains(fileKeys, word)
		}
	}
	return false
}
