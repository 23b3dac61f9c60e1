"""A small live blog for the tests of the page in both browsers, and the text of a printout."""

from pypdfium2 import PdfDocument

MILL = """Fire at Kelder mill: as it happened

Firefighters are at Kelder mill, where a fire broke out overnight.

9:00 a.m., Tuesday

Fourteen people were injured in the fire, police said. Police arrested Dorian Vexley on suspicion of arson.

The river road is closed, the council said. Schools will stay shut, the council said.

Buses were sent round by Weir Lane, the bus company said. About 2,300 homes lost power, the grid company said.

The roof fell in, said Hanna Orlebar, the fire chief. Orlebar said that the looms were destroyed.

The bakery gave out bread, a neighbour said.

11:00 a.m., Tuesday

Dorian Vexley was charged with arson, prosecutors said. Two firefighters were injured, the brigade said.

1:00 p.m., Tuesday

Correction: We reported earlier that 14 people were injured. Police now say that 12 people were injured.

In a separate incident, 30 people were killed in a bus crash in Marlow on Tuesday, police said.
"""


def text_of_pdf(data):
    return " ".join(
        word for page in PdfDocument(data) for word in page.get_textpage().get_text_range().split()
    )
