package lsp

import (
	"errors"
	"slices"

	"github.com/llvet/llvet/internal/editor"
)

// tokenTypes is the legend of the semantic tokens.
var tokenTypes = [...]string{
	"keyword", "modifier", "type", "struct", "function", "variable", "parameter",
	"label", "macro", "namespace", "property", "enumMember", "number", "string", "comment",
}

// looks gives, for each kind of thing, its type of token and the protocol's numbers for its kind of symbol and of completion.
var looks = [...]struct {
	token              string
	symbol, completion int
}{
	editor.Keyword:   {"keyword", 0, 14},
	editor.Modifier:  {"modifier", 0, 14},
	editor.Type:      {"type", 0, 7},
	editor.Struct:    {"struct", 23, 22},
	editor.Function:  {"function", 12, 3},
	editor.Variable:  {"variable", 13, 6},
	editor.Constant:  {"variable", 14, 21},
	editor.Parameter: {"parameter", 13, 6},
	editor.Local:     {"variable", 13, 6},
	editor.Block:     {"label", 20, 18},
	editor.Node:      {"macro", 19, 18},
	editor.Group:     {"macro", 7, 10},
	editor.Comdat:    {"namespace", 3, 9},
	editor.Field:     {"property", 0, 5},
	editor.Member:    {"enumMember", 0, 20},
	editor.Number:    {"number", 0, 12},
	editor.String:    {"string", 0, 12},
	editor.Comment:   {"comment", 0, 1},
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
	var types [len(looks)]uint32
	for kind, look := range looks {
		types[kind] = uint32(slices.Index(tokenTypes[:], look.token))
	}
	data, previous := []uint32{}, position{}
	for token := range file.Tokens(span) {
		if r.ctx.Err() != nil {
			break
		}
		at := r.rangeOf(token.Span)
		if at.Start.Line != previous.Line {
			previous.Character = 0
		}
		var modifiers uint32
		if token.IsDefinition {
			modifiers = 1
		}
		data = append(data, at.Start.Line-previous.Line, at.Start.Character-previous.Character, at.End.Character-at.Start.Character, types[token.Kind], modifiers)
		previous = at.Start
	}
	return &semanticTokens{data}
}
