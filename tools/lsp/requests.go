package lsp

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/llvet/llvet/tools/editor"
	"github.com/llvet/llvet/tools/fileuri"
)

// request is a question about one version of a document.
type request struct {
	query
	mapper
	ctx     context.Context
	server  *server
	version *version
}

type handler func(*request) (json.RawMessage, error)

// The methods whose answers hold edits.
const (
	methodRename     = "textDocument/rename"
	methodCodeAction = "textDocument/codeAction"
)

// handlerOf returns nil for a method that the server does not have.
func handlerOf(method string) handler {
	switch method {
	case "textDocument/definition":
		return onFile((*request).definition)
	case "textDocument/references":
		return onFile((*request).references)
	case "textDocument/documentHighlight":
		return onFile((*request).highlights)
	case "textDocument/documentSymbol":
		return onFile((*request).outline)
	case "textDocument/foldingRange":
		return onFile((*request).folds)
	case "textDocument/prepareCallHierarchy":
		return onFile((*request).function)
	case "callHierarchy/incomingCalls":
		return onFile((*request).callers)
	case "callHierarchy/outgoingCalls":
		return onFile((*request).callees)
	case "textDocument/hover":
		return onFile((*request).hover)
	case "textDocument/completion":
		return onFile((*request).completion)
	case "textDocument/inlayHint":
		return onFile((*request).hints)
	case "textDocument/semanticTokens/range":
		return onFile((*request).tokensInRange)
	case "textDocument/semanticTokens/full":
		return failing((*request).allTokens)
	case "textDocument/prepareRename":
		return failing((*request).prepareRename)
	case methodRename:
		return failing((*request).rename)
	case methodCodeAction:
		return failing((*request).codeActions)
	}
	return nil
}

// failing makes a handler of a method that may fail.
func failing[Result any](answer func(*request) (Result, error)) handler {
	return func(r *request) (json.RawMessage, error) {
		result, err := answer(r)
		return encode(result), err
	}
}

// onFile makes a handler of a method that needs the loaded file. About one that is not text there is nothing to say.
func onFile[Result any](answer func(*request, *editor.File) Result) handler {
	return func(r *request) (json.RawMessage, error) {
		file, err := r.file()
		if errors.Is(err, editor.ErrNotText) {
			return json.RawMessage("null"), nil
		}
		if err != nil {
			return nil, err
		}
		return encode(answer(r, file)), nil
	}
}

func (r *request) file() (*editor.File, error) { return r.server.load(r.ctx, r.version) }

func (r *request) cursor() int { return r.offset(r.Position) }

func (r *request) locate(span editor.Span) location { return location{r.version.URI, r.rangeOf(span)} }

func (r *request) definition(file *editor.File) (found []location) {
	if origin, known := file.Origin(r.cursor()); known {
		if path, exists := findSource(origin, fileuri.Path(r.version.URI)); exists {
			at := position{uint32(max(origin.Line, 1) - 1), uint32(max(origin.Column, 1) - 1)}
			return []location{{fileuri.Of(path), textRange{at, at}}}
		}
	}
	for _, span := range file.Definitions(r.cursor()) {
		found = append(found, r.locate(span))
	}
	return found
}

// findSource looks for a source file where the front end had it, and then beside the IR.
func findSource(origin editor.Origin, irPath string) (path string, exists bool) {
	beside := filepath.Dir(irPath)
	for _, candidate := range []string{
		origin.Filename, filepath.Join(origin.Directory, origin.Filename), filepath.Join(beside, origin.Directory, origin.Filename),
		filepath.Join(beside, origin.Filename), filepath.Join(beside, filepath.Base(origin.Filename)),
	} {
		// A network share that the file names is not to be visited unasked.
		if !filepath.IsAbs(candidate) || len(filepath.VolumeName(candidate)) > len("C:") && filepath.VolumeName(candidate) != filepath.VolumeName(irPath) {
			continue
		}
		if info, err := os.Stat(candidate); err == nil && info.Mode().IsRegular() {
			return candidate, true
		}
	}
	return "", false
}

func (r *request) references(file *editor.File) (found []location) {
	for _, reference := range file.References(r.cursor()) {
		if r.Context.IncludeDeclaration || !reference.IsDefinition {
			found = append(found, r.locate(reference.Span))
		}
	}
	return found
}

func (r *request) highlights(file *editor.File) (found []highlight) {
	for _, reference := range file.References(r.cursor()) {
		kind := highlightRead
		if reference.IsDefinition {
			kind = highlightWrite
		}
		found = append(found, highlight{r.rangeOf(reference.Span), kind})
	}
	return found
}

func (r *request) outline(file *editor.File) json.RawMessage {
	tree := r.symbols(file.Outline())
	if r.server.client.TextDocument.DocumentSymbol.HierarchicalDocumentSymbolSupport {
		return encode(tree)
	}
	return encode(r.appendFlat([]flatSymbol{}, tree, ""))
}

func (r *request) appendFlat(flat []flatSymbol, tree []symbol, container string) []flatSymbol {
	for _, s := range tree {
		flat = append(flat, flatSymbol{s.Name, s.Kind, location{r.version.URI, s.Range}, container})
		flat = r.appendFlat(flat, s.Children, s.Name)
	}
	return flat
}

func (r *request) symbols(all []editor.Symbol) []symbol {
	shown := make([]symbol, len(all))
	for i, s := range all {
		shown[i] = r.symbol(s)
	}
	return shown
}

func (r *request) symbol(s editor.Symbol) symbol {
	start, token, children := r.position(s.Whole.Start), r.rangeOf(s.Token), r.symbols(s.Children)
	kind := r.server.client.TextDocument.DocumentSymbol.SymbolKind.choose(looks[s.Kind].symbol)
	return symbol{s.Name, s.Detail, kind, textRange{start, r.position(s.Whole.End)}, token, children}
}

// folds leaves the blocks out if the client would not take them all.
func (r *request) folds(file *editor.File) []fold {
	spans, blocks := file.Folds()
	if limit := r.server.client.TextDocument.FoldingRange.RangeLimit; limit == 0 || len(spans)+len(blocks) <= limit {
		spans = append(spans, blocks...)
	}
	found := []fold{}
	for _, span := range spans {
		if lines := r.rangeOf(span); lines.Start.Line < lines.End.Line {
			found = append(found, fold{lines.Start.Line, lines.End.Line})
		}
	}
	return found
}

func (r *request) callItem(s editor.Symbol) *callItem { return &callItem{r.symbol(s), r.version.URI} }

func (r *request) function(file *editor.File) []*callItem {
	function, found := file.FunctionAt(r.cursor())
	if !found {
		return nil
	}
	return []*callItem{r.callItem(function)}
}

func (r *request) callers(file *editor.File) (found []calls) {
	for _, caller := range file.Callers(r.Item.Name) {
		found = append(found, calls{From: r.callItem(caller.Function), FromRanges: r.ranges(caller.Sites)})
	}
	return found
}

func (r *request) callees(file *editor.File) (found []calls) {
	for _, callee := range file.Callees(r.Item.Name) {
		found = append(found, calls{To: r.callItem(callee.Function), FromRanges: r.ranges(callee.Sites)})
	}
	return found
}

func (r *request) ranges(spans []editor.Span) (ranges []textRange) {
	for _, span := range spans {
		ranges = append(ranges, r.rangeOf(span))
	}
	return ranges
}

func (r *request) hover(file *editor.File) *hover {
	h, found := file.Hover(r.cursor())
	if !found {
		return nil
	}
	kind, parts := r.server.client.TextDocument.Hover.ContentFormat.best(), h.Prose
	if h.Code != nil {
		code := strings.Join(h.Code, "\n")
		if kind == markdown {
			code = fenced(code)
		}
		parts = append([]string{code}, parts...)
	}
	return &hover{markup{kind, strings.Join(parts, "\n\n")}, r.rangeOf(h.Span)}
}

// fenced makes a block of Markdown that no text of the file can end.
func fenced(code string) string {
	fence := "```"
	for run := range strings.FieldsFuncSeq(code, func(r rune) bool { return r != '`' }) {
		if len(run) >= len(fence) {
			fence = run + "`"
		}
	}
	return fence + "llvm\n" + code + "\n" + fence
}

func (r *request) completion(file *editor.File) completionList {
	c, client := file.Complete(r.ctx, r.cursor()), r.server.client.TextDocument.Completion
	list, typed := completionList{c.IsPartial, []completionItem{}}, r.rangeOf(c.Span)
	for i, candidate := range c.Candidates {
		item := completionItem{
			Label: candidate.Text, Kind: client.CompletionItemKind.choose(looks[candidate.Kind].completion), Detail: candidate.Detail,
			SortText: fmt.Sprintf("%04d", i), TextEdit: textEdit{typed, candidate.Text},
		}
		switch formats := client.CompletionItem.DocumentationFormat; {
		case candidate.Prose == "":
		case len(formats) == 0:
			item.Documentation = encode(candidate.Prose)
		default:
			item.Documentation = encode(markup{formats.best(), candidate.Prose})
		}
		list.Items = append(list.Items, item)
	}
	return list
}

func (r *request) hints(file *editor.File) []inlayHint {
	found := []inlayHint{}
	for _, hint := range file.Hints(r.span(r.Range)) {
		found = append(found, inlayHint{r.position(hint.Offset), hint.Text, hint.Follows, !hint.Follows})
	}
	return found
}

func (r *request) prepareRename() (renameTarget, error) {
	file, err := r.file()
	if err != nil {
		return renameTarget{}, err
	}
	token, name, err := file.Renamable(r.cursor())
	return renameTarget{r.rangeOf(token), name}, err
}

func (r *request) rename() (workspaceEdit, error) {
	file, err := r.file()
	if err != nil {
		return workspaceEdit{}, err
	}
	edits, err := file.Rename(r.ctx, r.cursor(), r.NewName)
	return r.workspaceEdit(edits), err
}
