"""Merges the structure trees that screen readers follow."""

from collections.abc import Sequence

from pikepdf import Array, Dictionary, Name, Object, Page, Pdf

from rulewright.book.pdf.annotations import links_of


class Tags:
    def __init__(self, pdf: Pdf) -> None:
        self.pdf = pdf
        self.root = pdf.make_indirect(Dictionary(Type=Name.StructTreeRoot))
        self.document = pdf.make_indirect(Dictionary(Type=Name.StructElem, S=Name.Document, P=self.root, K=Array()))
        # What each page's marked content, and each annotation, belongs to. They name it by its place in this list.
        self.parents: list[Object] = []
        # Each adopted tree, by its first page.
        self._parts: dict[tuple[int, int], Object] = {}
        self._by_id: dict[str, Object] = {}

    def adopt(self, source: Pdf, pages: Sequence[Page]) -> None:
        """Take over the tree of a PDF whose pages were just copied in. WeasyPrint numbers its parents from 0."""
        if "/StructTreeRoot" not in source.Root:
            return
        tree = self.pdf.copy_foreign(source.Root.StructTreeRoot)
        part = tree.K[0]
        part.S = Name.Part
        part.P = self.document
        self.document.K.append(part)
        self._parts[pages[0].obj.objgen] = part
        self._rename_table_heads(source)
        offset = len(self.parents)
        self.parents += list(tree.ParentTree.Nums.as_list())[1::2]
        for page in pages:
            page.obj.StructParents = int(page.obj.StructParents) + offset
            for link in links_of(page):
                if "/StructParent" in link:
                    link.StructParent = int(link.StructParent) + offset

    def _rename_table_heads(self, source: Pdf) -> None:
        """A table's cells name their heads by ids, which WeasyPrint counts afresh in each PDF."""
        prefix = f"{len(self._parts)}-"
        for original in source.objects:
            if not isinstance(original, Dictionary) or original.get("/S") not in (Name.TH, Name.TD):
                continue
            cell = self.pdf.copy_foreign(original)
            if "/ID" in cell:
                cell.ID = prefix + str(cell.ID)
                self._by_id[str(cell.ID)] = cell
            if "/A" in cell and "/Headers" in cell.A:
                cell.A.Headers = Array([prefix + str(head) for head in cell.A.Headers.as_list()])

    def move(self, lower: Page, upper: Page, form: Object) -> None:
        """Follow the content of the page `lower`, which has become a form that is drawn on `upper`."""

        def moved(kid: Object | int) -> Object:
            if isinstance(kid, int):
                return Dictionary(Type=Name.MCR, Pg=upper.obj, Stm=form, MCID=kid)
            kid.Pg = upper.obj
            if "/K" in kid:
                kid.K = Array([moved(each) for each in kid.K.as_list()])
            return kid

        form.StructParents = lower.obj.StructParents
        for element in self._parts[lower.obj.objgen].K.as_list():
            if element.Pg.objgen == lower.obj.objgen:
                moved(element)

    def mark_of(self, link: Object) -> int:
        """The number of the marked content that holds a link's text."""
        return int(self.parents[int(link.StructParent)].K[-1])

    def unlink(self, link: Object) -> None:
        """Forget a link that has been taken off its page."""
        element = self.parents[int(link.StructParent)]
        element.S = Name.Span
        del element.K[0]

    def add_field(self, widget: Object, page: Page) -> None:
        reference = Dictionary(Type=Name.OBJR, Obj=widget, Pg=page.obj)
        element = Dictionary(Type=Name.StructElem, S=Name.Form, P=self.document, Pg=page.obj, K=Array([reference]))
        widget.StructParent = len(self.parents)
        self.parents.append(self.pdf.make_indirect(element))
        self.document.K.append(self.parents[-1])

    def finish(self) -> None:
        if not self.parents:
            return
        numbered = [item for pair in enumerate(self.parents) for item in pair]
        self.root.K = Array([self.document])
        self.root.ParentTree = self.pdf.make_indirect(Dictionary(Nums=Array(numbered)))
        self.root.ParentTreeNextKey = len(self.parents)
        named = [item for name in sorted(self._by_id) for item in (name, self._by_id[name])]
        self.root.IDTree = self.pdf.make_indirect(Dictionary(Names=Array(named)))
        self.pdf.Root.StructTreeRoot = self.root
        self.pdf.Root.MarkInfo = Dictionary(Marked=True)
