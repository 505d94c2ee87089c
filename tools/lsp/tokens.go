package lsp

import (
	"errors"
	"slices"

	"github.com/llvet/llvet/tools/editor"
)

// tokenTypes holds all types of semantic token that the server has.
var tokenTypes = []string{
	"keyword", "modifier", "type", "struct", "function", "variable", "parameter",
	"label", "macro", "namespace", "property", "enumMember", "number", "string", "comment",
}

// legend names what the numbers of semantic tokens stand for.
type legend struct {
	Types     []string `json:"tokenTypes"`
	Modifiers []string `json:"tokenModifiers"`
}

func (c *clientCapabilities) legend() legend {
	listed := c.TextDocument.SemanticTokens
	return legend{known(tokenTypes, listed.TokenTypes), known([]string{"definition"}, listed.TokenModifiers)}
}

// number returns that of a type of token, or -1. Few clients know labels, which so pass for namespaces.
func (l legend) number(name string) int {
	if name == "label" && !slices.Contains(l.Types, name) {
		name = "namespace"
	}
	return slices.Index(l.Types, name)
}

// numbers holds the protocol's best number for a kind, and the nearest that its first version has.
type numbers struct{ best, first int }

// looks gives, for each kind of thing, its type of token, and its kind of symbol and of completion.
var looks = [...]struct {
	token              string
	symbol, completion numbers
}{
	editor.Keyword:   {"keyword", numbers{}, numbers{14, 14}},
	editor.Modifier:  {"modifier", numbers{}, numbers{14, 14}},
	editor.Type:      {"type", numbers{}, numbers{7, 7}},
	editor.Struct:    {"struct", numbers{23, 5}, numbers{22, 7}},
	editor.Function:  {"function", numbers{12, 12}, numbers{3, 3}},
	editor.Variable:  {"variable", numbers{13, 13}, numbers{6, 6}},
	editor.Constant:  {"variable", numbers{14, 14}, numbers{21, 12}},
	editor.Parameter: {"parameter", numbers{13, 13}, numbers{6, 6}},
	editor.Local:     {"variable", numbers{13, 13}, numbers{6, 6}},
	editor.Block:     {"label", numbers{20, 8}, numbers{18, 18}},
	editor.Node:      {"macro", numbers{19, 13}, numbers{18, 18}},
	editor.Group:     {"macro", numbers{7, 7}, numbers{10, 10}},
	editor.Comdat:    {"namespace", numbers{3, 3}, numbers{9, 9}},
	editor.Field:     {"property", numbers{}, numbers{5, 5}},
	editor.Member:    {"enumMember", numbers{}, numbers{20, 12}},
	editor.Number:    {"number", numbers{}, numbers{12, 12}},
	editor.String:    {"string", numbers{}, numbers{12, 12}},
	editor.Comment:   {"comment", numbers{}, numbers{1, 1}},
}

// largestColoured is the size of the largest text of which a client gets all tokens, if it can ask for those on the screen.
const largestColoured = 1 << 20

func (r *request) allTokens() (*semanticTokens, error) {
	asksForRanges := string(r.server.client.TextDocument.SemanticTokens.Requests.Range)
	if len(r.content) > largestColoured && asksForRanges != "" && asksForRanges != "false" {
		// After an answer, even an empty one, clients stop asking for ranges. This is the failure that they do not show.
		return nil, &failure{codeModified, "ask for ranges of a file of this size"}
	}
	file, err := r.file()
	if errors.Is(err, editor.ErrNotText) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	return r.tokens(file, editor.Span{End: len(r.content)}), nil
}

func (r *request) tokensInRange(file *editor.File) *semanticTokens {
	return r.tokens(file, r.span(r.Range))
}

// tokens gives each one's place relative to the one before.
func (r *request) tokens(file *editor.File, span editor.Span) *semanticTokens {
	legend := r.server.client.legend()
	var types [len(looks)]int
	for kind, look := range looks {
		types[kind] = legend.number(look.token)
	}
	data, previous := []uint32{}, position{}
	for token := range file.Tokens(span) {
		if r.ctx.Err() != nil {
			break
		}
		if types[token.Kind] < 0 {
			continue
		}
		at := r.rangeOf(token.Span)
		if at.Start.Line != previous.Line {
			previous.Character = 0
		}
		var modifiers uint32
		if token.IsDefinition && len(legend.Modifiers) > 0 {
			modifiers = 1
		}
		data = append(data, at.Start.Line-previous.Line, at.Start.Character-previous.Character, at.End.Character-at.Start.Character, uint32(types[token.Kind]), modifiers)
		previous = at.Start
	}
	return &semanticTokens{data}
}
