package model

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/llvet/llvet/gen/internal/specfile"
)

// Example is a module that breaks a rule, and its twin that does not. Its Text
// writes the difference as {{rejected => accepted}}.
type Example struct {
	Entry
	Text Text `yaml:"text,short"`
	// Reject and Accept are whole modules, in which ptr<T> stands for a pointer to T.
	Reject, Accept string
}

var (
	difference = regexp.MustCompile(`(?s)\{\{(.*?) ?=> ?(.*?)\}\}`)
	topLevel   = regexp.MustCompile(`^(define|declare|attributes|target|module|source_filename|uselistorder_bb|deplibs|[@!$^]|%\S+ = type )`)
	symbol     = regexp.MustCompile(`[%@][\w.]+|!\.[\w.]+`)
	nodeName   = regexp.MustCompile(`!\.[\w.]+`)
)

func (s *Spec) resolveExamples(l *loader, pack *Pack, c *Check) {
	fixtures := slices.Concat(pack.Fixtures, s.Fixtures)
	var examples []*Example
	add := func(releases Releases, reject, accept string) {
		if reject == accept {
			l.Errorf(c.Pos, "the examples of rule %s do not differ; mark the fault as {{rejected => accepted}}", c.Rule.ID)
		}
		examples = append(examples, &Example{
			Entry:  Entry{Releases: releases & c.Releases},
			Reject: s.withTriple(c.wholeModules(reject, fixtures), c.Targets), Accept: s.withTriple(c.wholeModules(accept, fixtures), c.Targets),
		})
	}
	if c.Reject.Line != 0 && c.Accept.Line != 0 {
		add(specfile.All, c.Reject.Value, c.Accept.Value)
	}
	for _, example := range c.Example {
		text := example.Text.Value
		add(example.Releases, difference.ReplaceAllString(text, "$1"), difference.ReplaceAllString(text, "$2"))
	}
	bare := c.Releases & s.SupportedSet()
	for _, example := range examples {
		bare &^= example.Releases
	}
	switch {
	case c.Elsewhere() && c.On[0].Value == "bitcode":
	case examples == nil:
		l.Errorf(c.Pos, "rule %s has no examples; give it \"example\", or \"reject\" and \"accept\"", c.Rule.ID)
	case bare != 0:
		l.Errorf(c.Pos, "rule %s has no example for LLVM %s", c.Rule.ID, bare.Spell(l.Names))
	}
	c.Example = examples
}

// wholeModule completes a snippet. Lines that cannot stand at the top level go
// into a function; each fixture that is named but not defined is added, a %name
// as a parameter of that function, and so is each intrinsic; and each !.name gets a number.
func wholeModule(snippet string, fixtures specfile.Map[string]) string {
	var before, body, after, params []string
	inFunction := false
	for line := range strings.Lines(strings.TrimSpace(snippet)) {
		line = strings.TrimRight(line, " \n")
		switch {
		case line == "":
		case !inFunction && !topLevel.MatchString(line):
			if line = strings.TrimSpace(line); !strings.HasSuffix(line, ":") {
				line = "  " + line
			}
			body = append(body, line)
		case body == nil:
			before = append(before, line)
		default:
			after = append(after, line)
		}
		inFunction = (inFunction || strings.HasPrefix(line, "define")) && line != "}" && !strings.HasSuffix(line, " }") ||
			inFunction && line[0] == ' '
	}
	text := strings.Join(slices.Concat(before, body, after), "\n")
	after = append(after, impliedDeclarations(text)...)
	added := map[string]bool{}
	for names := symbol.FindAllString(text, -1); len(names) > 0; names = names[1:] {
		name := names[0]
		fixture, known := Lookup(fixtures, name)
		if !known || added[name] || defines(text, name) || hasLabel(body, name) {
			continue
		}
		added[name] = true
		if fixture = strings.TrimSpace(fixture); name[0] == '%' {
			params = append(params, fixture+" "+name)
		} else {
			after = append(after, fixture)
		}
		names = append(names, symbol.FindAllString(fixture, -1)...)
	}
	if body != nil {
		body = slices.Concat([]string{"define void @f(" + strings.Join(params, ", ") + ") {"}, body, []string{"  ret void", "}"})
	}
	return numberNodes(strings.Join(slices.Concat(before, body, after), "\n") + "\n")
}

func defines(text, name string) bool {
	quoted := regexp.QuoteMeta(name)
	return regexp.MustCompile(`(?m)^\s*` + quoted + ` =|^(define|declare) .*` + quoted + `\(`).MatchString(text)
}

// hasLabel reports whether a %name is that of a block among some lines.
func hasLabel(lines []string, name string) bool {
	label, isLocal := strings.CutPrefix(name, "%")
	return isLocal && slices.ContainsFunc(lines, func(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), label+":") })
}

func numberNodes(text string) string {
	numbers := map[string]string{}
	return nodeName.ReplaceAllStringFunc(text, func(name string) string {
		if numbers[name] == "" {
			numbers[name] = "!" + strconv.Itoa(100+len(numbers))
		}
		return numbers[name]
	})
}
