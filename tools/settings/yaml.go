package settings

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/llvet/llvet/runtime/verify"
)

// mostFaults is how many faults of a settings file are reported.
const mostFaults = 50

// configReader turns the YAML of a settings file into a config.
type configReader struct {
	known  rules
	folder string
	lines  []string
	faults []verify.Diagnostic
}

// parse fills a config, and returns the faults of its text.
func (c *config) parse(text string, known rules) []verify.Diagnostic {
	r := configReader{known: known, folder: c.folder, lines: strings.Split(strings.TrimPrefix(text, byteOrderMark), "\n")}
	decoder := yaml.NewDecoder(strings.NewReader(text))
	for count := 0; ; count++ {
		var document yaml.Node
		err := decoder.Decode(&document)
		switch {
		case err == io.EOF:
			return r.faults
		case err != nil:
			return append(r.faults, r.syntaxFault(err))
		case document.Content[0].Tag == "!!null":
		case count > 0:
			r.refuse(document.Content[0], errors.New("a settings file is one YAML document, and this starts another"))
		default:
			r.top(c, document.Content[0])
		}
	}
}

func (r *configReader) top(c *config, node *yaml.Node) {
	r.eachKey(node, fileKeys, func(key string, value *yaml.Node) {
		switch key {
		case "exclude":
			c.exclude = r.patterns(key, value)
		case "overrides":
			for _, item := range items(value) {
				c.overrides = append(c.overrides, r.override(item))
			}
		default:
			r.setting(&c.base, key, value)
		}
	})
}

func (r *configReader) override(node *yaml.Node) (o override) {
	before := len(r.faults)
	r.eachKey(node, []string{"paths"}, func(key string, value *yaml.Node) {
		if key == "paths" {
			o.paths = r.patterns(key, value)
		} else {
			r.setting(&o.Layer, key, value)
		}
	})
	if o.paths.IsEmpty() && len(r.faults) == before {
		r.refuse(node, errors.New("an override needs paths, to say which files it is for"))
	}
	return o
}

// eachKey visits a mapping that may have the common keys and some more.
func (r *configReader) eachKey(node *yaml.Node, more []string, visit func(key string, value *yaml.Node)) {
	if node.Kind != yaml.MappingNode {
		r.refuse(node, errors.New("expected keys with their values, such as llvm: 18"))
		return
	}
	allowed := slices.Concat(keys, more)
	var seen []string
	for pair := range slices.Chunk(node.Content, 2) {
		switch key := pair[0].Value; {
		case !slices.Contains(allowed, key):
			r.refuse(pair[0], unknownWord("key", key, allowed))
		case slices.Contains(seen, key):
			r.refuse(pair[0], fmt.Errorf("%s is set twice", key))
		default:
			seen = append(seen, key)
			visit(key, pair[1])
		}
	}
}

func (r *configReader) setting(layer *Layer, key string, node *yaml.Node) {
	values := []*yaml.Node{node}
	if takesList(key) {
		values = items(node)
	}
	for _, value := range values {
		r.scalar(key, value, func(text string) error { return layer.set(r.known, key, text) })
	}
}

func (r *configReader) patterns(key string, node *yaml.Node) Patterns {
	patterns := Patterns{Folder: r.folder}
	for _, item := range items(node) {
		isWhole := node.Kind == yaml.SequenceNode && isQuoted(item)
		r.scalar(key, item, func(glob string) error {
			if slices.Contains(strings.Split(glob, "/"), "..") {
				return fmt.Errorf("the pattern %q has .., but settings hold only for their own folder", glob)
			}
			return patterns.add(glob, func() place { return r.placeOf(item) }, isWhole)
		})
	}
	return patterns
}

// scalar hands on a value as it is written, so that 18.10 is not a number.
func (r *configReader) scalar(key string, node *yaml.Node, take func(string) error) {
	var err error
	switch {
	case node.Kind == yaml.AliasNode:
		err = errors.New("a settings file has no aliases; write the value out, and quote one that starts with *")
	case node.Kind != yaml.ScalarNode:
		err = fmt.Errorf("expected a single value for %s", key)
	case node.Style&yaml.TaggedStyle != 0:
		err = errors.New("a value cannot start with !, as a settings file has no tags")
	case node.Tag == "!!null":
		err = fmt.Errorf("%s needs a value", key)
	case node.Tag == "!!bool":
		err = take(strings.ToLower(node.Value))
	default:
		err = take(node.Value)
	}
	if err != nil {
		r.refuse(node, err)
	}
}

// items returns the items of a list. One value is a list of one, and none an empty list.
func items(node *yaml.Node) []*yaml.Node {
	switch {
	case node.Kind == yaml.SequenceNode:
		return node.Content
	case node.Tag == "!!null":
		return nil
	}
	return []*yaml.Node{node}
}

func isQuoted(node *yaml.Node) bool {
	return node.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0
}

func (r *configReader) refuse(node *yaml.Node, err error) {
	if len(r.faults) < mostFaults {
		r.faults = append(r.faults, r.placeOf(node).fault(err))
	}
}

func (r *configReader) placeOf(node *yaml.Node) place {
	at := r.line(node.Line)
	// YAML counts columns in characters.
	characters := []rune(at.text)
	at.start = min(len(string(characters[:min(node.Column-1, len(characters))])), len(at.text))
	width := len(node.Value)
	if isQuoted(node) {
		width += len(`""`)
	}
	at.end = min(at.start+max(width, 1), len(at.text))
	return at
}

func (r *configReader) line(number int) place {
	at := place{line: number}
	if number >= 1 && number <= len(r.lines) {
		at.text = strings.TrimSuffix(r.lines[number-1], "\r")
	}
	return at
}

// syntaxFault places an error of the YAML library, which has its line only in its text.
func (r *configReader) syntaxFault(err error) verify.Diagnostic {
	message, number := strings.TrimPrefix(err.Error(), "yaml: "), 0
	if rest, hasLine := strings.CutPrefix(message, "line "); hasLine {
		var digits string
		digits, message, _ = strings.Cut(rest, ": ")
		number, _ = strconv.Atoi(digits)
	}
	d := r.line(number).fault(errors.New("this is not YAML: " + message))
	switch {
	case strings.Contains(message, "alphabetic or numeric") || strings.Contains(message, "unknown anchor"):
		d.Help = `quote a pattern that starts with *, as in "*.ll"`
	case strings.Contains(message, "escape character") || strings.Contains(message, "hexdecimal"):
		d.Help = "a backslash in double quotes starts an escape; " + howToPart
	case r.hasLine(func(line string) bool { return strings.HasPrefix(line, "```") }):
		d.Help = "remove the fences of Markdown"
	case r.hasLine(func(line string) bool { return strings.HasPrefix(line, "\t") || strings.Contains(line, "\u00a0") }):
		d.Help = "write plain spaces in place of tabs and no-break spaces"
	}
	return d
}

func (r *configReader) hasLine(is func(string) bool) bool { return slices.ContainsFunc(r.lines, is) }
