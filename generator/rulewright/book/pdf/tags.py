"""Merges the structure trees that screen readers follow."""

from collections.abc import Sequence

from pikepdf import Array, Dictionary, Name, Object, Page, Pdf


class Tags:
    def __init__(self, pdf: Pdf) -> None:
        self.pdf = pdf
        self.root = pdf.make_indirect(Dictionary(Type=Name.StructTreeRoot))
        self.document = pdf.make_indirect(Dictionary(Type=Name.StructElem, S=Name.Document, P=self.root, K=Array()))
        self.parents: list[Object] = []
        # Each adopted tree, by its first page.
        self._parts: dict[tuple[int, int], Object] = {}

    def adopt(self, source: Pdf, pages: Sequence[Page]) -> None:
        """Take over the tree of a PDF whose pages were just copied in. WeasyPrint numbers its parents from 0."""
        if "/StructTreeRoot" not in source.Root:
            return
        tree, offset = self.pdf.copy_foreign(source.Root.StructTreeRoot), len(self.parents)
        part = tree.K[0]
        part.S, part.P = Name.Part, self.document
        self.document.K.append(part)
        self._parts[pages[0].obj.objgen] = part
        self.parents += list(tree.ParentTree.Nums.as_list())[1::2]
        for page in pages:
            page.obj.StructParents = int(page.obj.StructParents) + offset
            for link in page.obj.get("/Annots", Array()).as_list():
                if "/StructParent" in link:
                    link.StructParent = int(link.StructParent) + offset

    def move(self, guest: Page, host: Page, form: Object) -> None:
        """Follow a page's content, which has become a form that is drawn on another page."""

        def moved(kid: Object | int) -> Object:
            if isinstance(kid, int):
                return Dictionary(Type=Name.MCR, Pg=host.obj, Stm=form, MCID=kid)
            kid.Pg = host.obj
            if "/K" in kid:
                kid.K = Array([moved(each) for each in kid.K.as_list()])
            return kid

        form.StructParents = guest.obj.StructParents
        for element in self._parts[guest.obj.objgen].K.as_list():
            if element.Pg.objgen == guest.obj.objgen:
                moved(element)

    def mark_of(self, link: Object) -> int:
        """The number of the marked content that holds a link's text."""
        return int(self.parents[int(link.StructParent)].K[-1])

    def finish(self) -> None:
        if self.parents:
            numbered = [item for pair in enumerate(self.parents) for item in pair]
            self.root.K = Array([self.document])
            self.root.ParentTree = self.pdf.make_indirect(Dictionary(Nums=Array(numbered)))
            self.root.ParentTreeNextKey = len(self.parents)
            self.pdf.Root.StructTreeRoot = self.root
            self.pdf.Root.MarkInfo = Dictionary(Marked=True)
