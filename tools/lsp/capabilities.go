package lsp

import (
	"encoding/json"
	"fmt"
	"slices"
)

// clientCapabilities holds those that decide what the server may send.
type clientCapabilities struct {
	Workspace struct {
		WorkspaceEdit         struct{ DocumentChanges bool }
		DidChangeWatchedFiles struct{ DynamicRegistration bool }
	}
	TextDocument struct {
		CodeAction struct {
			CodeActionLiteralSupport *struct{}
			IsPreferredSupport       bool
		}
		Completion struct {
			CompletionItem     struct{ DocumentationFormat formats }
			CompletionItemKind kinds
		}
		DocumentSymbol struct {
			HierarchicalDocumentSymbolSupport bool
			SymbolKind                        kinds
		}
		FoldingRange       struct{ RangeLimit int }
		Hover              struct{ ContentFormat formats }
		PublishDiagnostics struct{ RelatedInformation bool }
		Rename             struct{ PrepareSupport bool }
		SemanticTokens     struct {
			// Range is true or an object, if the client asks for the tokens on the screen.
			Requests                   struct{ Range json.RawMessage }
			TokenTypes, TokenModifiers []string
		}
	}
}

// formats lists the kinds of markup that a client shows, its favourite first.
type formats []string

const markdown, plaintext = "markdown", "plaintext"

func (f formats) best() string {
	for _, format := range f {
		if format == markdown || format == plaintext {
			return format
		}
	}
	return plaintext
}

// kinds says which kinds of symbol or of completion a client takes: any if it has a list, and else those of the first protocol.
type kinds struct{ ValueSet []int }

func (k kinds) choose(n numbers) int {
	if k.ValueSet == nil {
		return n.first
	}
	return n.best
}

func (c *clientCapabilities) takesCodeActions() bool {
	return c.TextDocument.CodeAction.CodeActionLiteralSupport != nil
}

// known returns those of some names that a client lists, or all if it has no list.
func known(names, listed []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return len(listed) > 0 && !slices.Contains(listed, name) })
}

const serverCapabilities = `{
	"textDocumentSync": {"openClose": true, "change": 2},
	"definitionProvider": true, "referencesProvider": true, "documentHighlightProvider": true,
	"documentSymbolProvider": true, "foldingRangeProvider": true, "callHierarchyProvider": true,
	"hoverProvider": true, "inlayHintProvider": true, "renameProvider": %s, "codeActionProvider": %s,
	"completionProvider": {"triggerCharacters": ["%%", "@", "!", "#", "$"]},
	"semanticTokensProvider": {"legend": %s, "range": true, "full": true}
}`

// offer returns the server's capabilities for this client.
func (c *clientCapabilities) offer() string {
	rename, actions := "true", "false"
	if c.TextDocument.Rename.PrepareSupport {
		rename = `{"prepareProvider": true}`
	}
	if c.takesCodeActions() {
		actions = fmt.Sprintf(`{"codeActionKinds": [%q, %q]}`, actionFix, actionFixAll)
	}
	return fmt.Sprintf(serverCapabilities, rename, actions, encode(c.legend()))
}
