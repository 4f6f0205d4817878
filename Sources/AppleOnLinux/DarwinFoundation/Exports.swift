// On Apple's systems, importing any framework brings all of these into view.
@_exported import Foundation
@_exported import FoundationNetworking
@_exported import Observation
